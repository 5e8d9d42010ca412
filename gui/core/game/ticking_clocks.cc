#include "gui/core/game/ticking_clocks.h"

#include <algorithm>
#include <utility>

namespace quatro::gui {

GameClocks TickingClocks::At(Time time) const {
  GameClocks now = clocks_;
  if (const std::optional<Time> end = FlagFall()) {
    const auto left = std::chrono::floor<Milliseconds>(*end - time);
    now.SetRemaining(*running_, std::max(left, Milliseconds(0)));
  }
  return now;
}

std::optional<TickingClocks::Time> TickingClocks::FlagFall() const {
  if (!running_) return std::nullopt;
  return since_ + clocks_.Read(*running_)->remaining;
}

void TickingClocks::Run(std::optional<Seat> seat) {
  if (seat == running_ || (seat && !clocks_.Read(*seat))) return;
  StopAsOf(now_());
  running_ = seat;
}

void TickingClocks::StopAsOf(Time time) {
  time = std::max(time, since_);
  const GameClocks now = At(time);
  if (running_) {
    unfinished_[*running_] += clocks_.Read(*running_)->remaining - now.Read(*running_)->remaining;
  }
  clocks_ = now;
  running_.reset();
  since_ = time;
}

TickingClocks::Punched TickingClocks::Punch(Seat seat) {
  const std::optional<SeatClock> before = clocks_.Read(seat);
  if (!before) return {};
  const auto elapsed =
      std::chrono::ceil<Milliseconds>(running_ == seat ? now_() - since_ : Time::duration(0));
  running_.reset();
  return {std::exchange(unfinished_[seat], {}) + std::min(elapsed, before->remaining),
          clocks_.Charge(seat, elapsed)};
}

void TickingClocks::Refund(Seat seat, const Punched& punched) {
  Run(std::nullopt);
  const std::optional<SeatClock> clock = clocks_.Read(seat);
  if (!clock || !punched.spent) return;
  const Milliseconds earned = punched.in_time ? clock->increment : Milliseconds(0);
  clocks_.SetRemaining(seat, std::max(clock->remaining - earned, Milliseconds(0)) + *punched.spent);
}

void TickingClocks::RefundUnfinished() {
  Run(std::nullopt);
  for (const Seat seat : kSeats) Refund(seat, {std::exchange(unfinished_[seat], {}), false});
}

void TickingClocks::Restore(Seat seat, Milliseconds remaining, Milliseconds unfinished) {
  clocks_.SetRemaining(seat, remaining);
  unfinished_[seat] = unfinished;
}

}  // namespace quatro::gui
