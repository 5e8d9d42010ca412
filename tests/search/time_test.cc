#include <gtest/gtest.h>

#include "search/budget.h"
#include "search/time_plan.h"
#include "tests/search/searching.h"

namespace quatro {
namespace {

TimePlan PlanFor(const SeatClock& clock, const Game& game = Game(Variant::kQuatrochess)) {
  return PlanTime({.clock = clock}, Milliseconds(10), game.position());
}

TEST(TimePlan, NeverSpendsTheOverheadOrTheIncrementToCome) {
  for (const int64_t remaining :
       {int64_t{-5}, int64_t{0}, int64_t{9}, int64_t{50}, int64_t{60'000}, INT64_MAX}) {
    for (const int64_t increment : {int64_t{0}, int64_t{5'000}, INT64_MAX}) {
      for (const int moves_to_go : {1, 40}) {
        const TimePlan plan =
            PlanFor({Milliseconds(remaining), Milliseconds(increment), moves_to_go});
        EXPECT_GE(plan.latest->count(), 0);
        EXPECT_LE(plan.latest->count() / 1000, std::max<int64_t>(remaining - 10, 0));
        EXPECT_LE(plan.target, plan.latest);
      }
    }
  }
}

TEST(TimePlan, KeepsMoreBackWhileTheBoardIsFull) {
  const SeatClock clock = {Milliseconds(60'000)};
  const Game ending = GameOf(Variant::kQuatrochess, "wKa1 wRb3 gKj9 gRk9");
  EXPECT_LT(PlanFor(clock).target, PlanFor(clock, ending).target);
}

TEST(TimePlan, AMoveTimeIsUsedWhole) {
  const TimePlan plan = PlanTime({.move_time = Milliseconds(20)}, Milliseconds(10),
                                 Game(Variant::k4pcTeams).position());
  EXPECT_EQ(plan.latest, Milliseconds(20));
  EXPECT_EQ(plan.target, std::nullopt);
}

Duration& FakeTime() {
  static Duration time;
  return time;
}

TEST(Budget, KeepsToTheTimeHoweverSlowANodeIs) {
  for (const Duration node_time : {Duration(1), Duration(50), Duration(3'000)}) {
    FakeTime() = Duration(0);
    const Signals signals;
    Budget budget({.latest = Milliseconds(10)}, std::nullopt, signals, [] { return FakeTime(); });
    for (NodeMeter meter(budget); meter.Count();) FakeTime() += node_time;
    EXPECT_GE(FakeTime(), Milliseconds(10));
    EXPECT_LE(FakeTime(), Milliseconds(10) + node_time);
  }
}

TEST(Budget, StartsTheClockWhenPonderingEnds) {
  FakeTime() = Duration(0);
  Signals signals;
  signals.pondering = true;
  Budget budget({.latest = Milliseconds(10)}, std::nullopt, signals, [] { return FakeTime(); });
  FakeTime() = Milliseconds(500);
  EXPECT_GT(budget.Spend(1000), 0);
  signals.pondering = false;
  FakeTime() = Milliseconds(509);
  EXPECT_GT(budget.Spend(1), 0);
  FakeTime() = Milliseconds(510);
  EXPECT_EQ(budget.Spend(1), 0);
}

}  // namespace
}  // namespace quatro
