#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "search/ordering/see.h"
#include "search/tree_search.h"
#include "tests/search/searching.h"

namespace quatro {
namespace {

int GainOf(Variant variant, std::string_view men, std::string_view move) {
  const Game game = GameOf(variant, "wKa1 rKa14 bKn14 gKn1 " + std::string(men));
  return See(game.position(), game.ParseMove(move).value());
}

TEST(Exchange, AnyEnemyMayRecaptureButNoPartner) {
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd2 rNd9", "d2d9"), 300);
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd2 rNd9 bPse10", "d2d9"), 300 - 550);
  EXPECT_EQ(GainOf(Variant::kQuatrochessTeams, "wRd2 rNd9 bPse10", "d2d9"), 300);
  EXPECT_EQ(GainOf(Variant::kQuatrochessTeams, "wRd2 rNd9 gPse10", "d2d9"), 300 - 550);
}

TEST(Exchange, MenBehindJoinInAndPawnsThatLookAwayDoNot) {
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd3 wRd2 rNd9 rRd12", "d3d9"), 300);
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd3 rNd9 rPne10 rBf11", "d3d9"), 300);
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRg2 rRg12", "g2g6"), 0);  // The hole shields it.
}

TEST(Exchange, FollowsTheTurnOrder) {
  // Red's queen comes first, but leaves a guarded rook to his partner's pawn.
  EXPECT_EQ(GainOf(Variant::kQuatrochessTeams, "wRd2 wPnc8 rQd12", "d2d9"), 0);
  EXPECT_EQ(GainOf(Variant::kQuatrochessTeams, "wRd2 wPnc8 rQd12 gPse10", "d2d9"), -550);
  // Red's knight takes. Green's pawn moves before White's, and so gets the knight, not White.
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd2 wPnc8 rNb10", "d2d9"), -550 + 300);
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd2 wPnc8 rNb10 gPse10", "d2d9"), -550 + 100);
}

TEST(Exchange, TheShortCutAgrees) {
  Dice dice(6);
  for (int i = 0; i < 60; ++i) {
    const Variant variant = kVariants[i % 3];
    const Game game = GameAfter(variant, ScatteredFen(variant, 25, dice));
    for (const Move move : game.LegalMoves()) {
      const int least = dice.Below(1200) - 600;
      ASSERT_EQ(SeeAtLeast(game.position(), move, least), See(game.position(), move) >= least)
          << game.Fen() << " " << move.ToString();
    }
  }
}

TEST(MovePicker, GivesEachLegalMoveOnceWithTheTablesFirst) {
  Dice dice(8);
  const auto workspace = std::make_unique<Workspace>(BuiltInWeights(Variant::kQuatrochess));
  const Tunables tunables;
  for (int i = 0; i < 150; ++i) {
    const Variant variant = kVariants[i % 3];
    const Game game = GameAfter(variant, ScatteredFen(variant, 25, dice));
    const std::vector<Move> legal = game.LegalMoves();
    if (legal.empty()) continue;
    const auto any_move = [&] {
      return dice.OneIn(3) ? Move::FromBits(dice.Below(1 << 16)) : dice.Pick(legal);
    };
    const Move table_move = any_move();
    workspace->path.Reset(game);
    workspace->history.killer(0) = any_move();
    MovePicker picker(workspace->path, workspace->history, tunables, table_move);
    std::vector<std::string> picked;
    while (const Move move = picker.Next()) picked.push_back(move.ToString());
    if (table_move != Move::Resign() && game.IsLegal(table_move)) {
      EXPECT_EQ(picked.front(), table_move.ToString());
    }
    std::sort(picked.begin(), picked.end());
    ASSERT_EQ(picked, SortedMoves(game)) << game.Fen();
  }
}

}  // namespace
}  // namespace quatro
