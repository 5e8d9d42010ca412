#include "search/time_plan.h"

#include <algorithm>

#include "eval/evaluate.h"

namespace quatro {
namespace {

// No limit is longer in effect, and sums of such times cannot overflow.
Duration Bounded(Milliseconds time) {
  return std::clamp<Milliseconds>(time, Milliseconds(0), std::chrono::years(1));
}

// A game's moves, for one seat, that the time on its clock should last. Games with more pieces on
// the board have longer to go, and those that go on after a mate run about twice as long.
int MovesAhead(const Position& position) {
  const int more_at_start = position.rules().first_loss_ends_game ? 4 : 24;
  return 22 + more_at_start * Phase(position) / kFullPhase;
}

TimePlan PlanFromClock(const SeatClock& clock, Duration overhead, const Position& position) {
  const Duration remaining = Bounded(clock.remaining);
  const Duration increment = Bounded(clock.increment);
  const int moves = std::clamp(clock.moves_to_go.value_or(1000), 1, MovesAhead(position));
  // The reserve is never spent, so that a few slow moves in a row do not lose on time.
  const Duration reserve = std::min(10 * overhead, remaining / 2) + overhead;
  const Duration usable = std::max(remaining - reserve, Duration(0));
  const Duration share = usable / moves + std::min(increment * 3 / 4, usable / 8);
  return {.target = share * 3 / 5, .latest = std::min(share * 4, usable * 3 / 4)};
}

}  // namespace

TimePlan PlanTime(const Limits& limits, Milliseconds overhead, const Position& position) {
  TimePlan plan;
  if (limits.clock) plan = PlanFromClock(*limits.clock, overhead, position);
  if (limits.move_time) {
    const Duration fixed = Bounded(*limits.move_time);
    plan.latest = std::min(plan.latest.value_or(fixed), fixed);
  }
  return plan;
}

}  // namespace quatro
