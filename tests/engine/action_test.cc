#include "engine/learning/action.h"

#include <set>

#include "gmock/gmock.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

TEST(ActionTest, HasTheNumbersThatModelsDependOn) {
  const Square e5(5, 5);
  const auto plane = [&](Step step) { return ActionOf(0, Move(e5, e5 + step)) / kPlaneSize; };
  EXPECT_EQ(ActionOf(0, Move(e5, e5 + Step{0, 1})), 60);
  EXPECT_THAT((std::vector{plane({0, 9}), plane({2, 2}), plane({1, 0}), plane({-4, 4})}),
              testing::ElementsAre(8, 14, 26, 94));
  EXPECT_THAT((std::vector{plane({1, 2}), plane({2, 1}), plane({3, -1}), plane({-1, 4})}),
              testing::ElementsAre(104, 105, 114, 127));
  EXPECT_EQ(ActionOf(0, Move::Promotion({2, 13}, {2, 14}, kQueen)), 128 * kPlaneSize + 169);
  EXPECT_EQ(ActionOf(0, Move::Promotion({2, 13}, {1, 14}, kGiraffe)), 160 * kPlaneSize + 169);
}

TEST(ActionTest, IsTheSameForEachSeatOfTheStartPosition) {
  Game game(Variant::kQuatrochess);
  std::set<std::set<int>> seen;
  for (const Seat seat : kSeats) {
    std::set<int> actions;
    for (const Move move : game.LegalMoves()) actions.insert(ActionOf(seat, move));
    seen.insert(actions);
    game.Play(Move::Pass());
  }
  EXPECT_EQ(seen.size(), 1);
}

TEST(ActionTest, TellsTheMovesOfAPositionApart) {
  Dice dice(1);
  std::set<int> planes;
  for (const Variant variant : kVariants) {
    for (int trial = 0; trial < 400; ++trial) {
      const Game game = Game::FromFen(variant, ScatteredFen(variant, 8, dice)).value();
      std::set<int> actions;
      for (const Move move : game.LegalMoves()) {
        const int action = ActionOf(game.turn(), move);
        ASSERT_TRUE(action >= 0 && action < kActionCount && actions.insert(action).second)
            << move.ToString() << " in " << game.Fen();
        planes.insert(action / kPlaneSize);
      }
    }
  }
  EXPECT_GT(planes.size(), 120);
}

}  // namespace
}  // namespace quatro
