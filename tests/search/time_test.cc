#include <gtest/gtest.h>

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

}  // namespace
}  // namespace quatro
