#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "search/depthfirst/tree_search.h"
#include "search/ordering/checks.h"
#include "search/ordering/contacts.h"
#include "search/ordering/see.h"
#include "search/ordering/threats.h"
#include "tests/search/searching.h"

namespace quatro {
namespace {

int GainOf(Variant variant, std::string_view men, std::string_view move) {
  const Game game = GameOf(variant, "wKa1 rKa14 bKn14 gKn1 " + std::string(men));
  return See(game.position(), game.ParseMove(move).value());
}

TEST(Exchange, AnyEnemyMayRecaptureButNoPartner) {
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd2 rNd9", "d2d9"), 275);
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd2 rNd9 bPse10", "d2d9"), 275 - 550);
  EXPECT_EQ(GainOf(Variant::kQuatrochessTeams, "wRd2 rNd9 bPse10", "d2d9"), 275);
  EXPECT_EQ(GainOf(Variant::kQuatrochessTeams, "wRd2 rNd9 gPse10", "d2d9"), 275 - 550);
}

TEST(Exchange, MenBehindJoinInAndPawnsThatLookAwayDoNot) {
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd3 wRd2 rNd9 rRd12", "d3d9"), 275);
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd3 rNd9 rPne10 rBf11", "d3d9"), 275);
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRg2 rRg12", "g2g6"), 0);  // The hole shields it.
}

TEST(Exchange, FollowsTheTurnOrder) {
  // Red's queen comes first, but leaves a guarded rook to his partner's pawn.
  EXPECT_EQ(GainOf(Variant::kQuatrochessTeams, "wRd2 wPnc8 rQd12", "d2d9"), 0);
  EXPECT_EQ(GainOf(Variant::kQuatrochessTeams, "wRd2 wPnc8 rQd12 gPse10", "d2d9"), -550);
  // Red's knight takes. Green's pawn moves before White's, and so gets the knight, not White.
  EXPECT_EQ(GainOf(Variant::kQuatrochess, "wRd2 wPnc8 rNb10", "d2d9"), -550 + 275);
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

TEST(CheckSquares, ThoseWithinReachHoldEveryCheck) {
  Dice dice(8);
  int checks_seen = 0;
  for (const Variant variant : kVariants) {
    Evaluator evaluator(BuiltInWeights(variant));
    for (int i = 0; i < 40; ++i) {
      const Game game = GameAfter(variant, ScatteredFen(variant, 25, dice));
      const Position& position = game.position();
      const CheckSquares checks(position);
      const Bitboard within = checks.Within(evaluator.Map(position).coverage(position.turn()));
      for (const Move move : game.LegalMoves()) {
        if (!checks.IsCheck(move)) continue;
        ++checks_seen;
        ASSERT_TRUE(within.contains(move.to())) << game.Fen() << " " << move.ToString();
      }
    }
  }
  EXPECT_GT(checks_seen, 100);
}

TEST(Threats, NearlyAlwaysAgreeWithSeeOnWhetherAMoveLoses) {
  Dice dice(3);
  int moves = 0;
  int agreed = 0;
  int losing = 0;
  for (const Variant variant : kVariants) {
    Evaluator evaluator(BuiltInWeights(variant));
    for (int i = 0; i < 10; ++i) {
      const Game game = PlayRandomly(Game(variant), 60, dice);
      const Threats threats(evaluator.Map(game.position()), game.turn());
      for (const Move move : game.LegalMoves()) {
        const bool loses = See(game.position(), move) < 0;
        ++moves;
        losing += loses ? 1 : 0;
        agreed += loses == (threats.Exchange(game.position(), move) < 0) ? 1 : 0;
      }
    }
  }
  EXPECT_GT(losing, moves / 10);
  EXPECT_GT(agreed, moves * 95 / 100);
}

TEST(Contacts, AreTheGreatestMenThatAMoveThreatensAndGuards) {
  const auto stakes = [](std::string_view men, std::string_view move) {
    const Game game = GameOf(Variant::kQuatrochess, "wKa1 rKa14 bKn14 gKn1 " + std::string(men));
    AttackMap map;
    map.Update(game.position());
    const Move made = game.ParseMove(move).value();
    const Bitboard attacks = AttacksOf(game.PieceAt(made.from()), made.to(), map.blockers());
    const auto [threatened, guarded] = Contacts(map, 0).After(game.position(), made, attacks);
    return std::pair(threatened, guarded);
  };
  EXPECT_EQ(stakes("wNd2 rRf6 bFd6", "d2e4"), std::pair(550, 0));
  EXPECT_EQ(stakes("wNd2 rRf6 rPse7", "d2e4"), std::pair(550 - 275, 0));
  EXPECT_EQ(stakes("wNd2 rFf6 rPse7", "d2e4"), std::pair(0, 0));
  EXPECT_EQ(stakes("wNd2 wBf6 rRf12", "d2e4"), std::pair(0, 350));
  EXPECT_EQ(stakes("wRd2 rRd12", "d2d5"), std::pair(550, 0));  // He does not guard himself.
}

TEST(Path, CountsARepetitionWithinTheSearchAsADraw) {
  const Game game = GameOf(Variant::kQuatrochess, "wKa1 wRb3 gKj9 gRk10");
  const auto repeats = [&](std::initializer_list<Move> moves) {
    const auto path = std::make_unique<Path>();
    path->Reset(game);
    for (const Move move : moves) path->Push(move);
    return path->IsAsGoodAsDrawn();
  };
  const Move out(Square(1, 1), Square(2, 1));
  const Move back(out.to(), out.from());
  EXPECT_TRUE(
      repeats({out, Move(Square(10, 9), Square(10, 8)), back, Move(Square(10, 8), Square(10, 9))}));
  EXPECT_FALSE(
      repeats({out, Move(Square(10, 9), Square(10, 8)), back, Move(Square(10, 8), Square(10, 7))}));
}

TEST(MovePicker, GivesEachLegalMoveOnceWithTheTablesFirst) {
  Dice dice(8);
  const auto tables = std::make_unique<OrderingTables>();
  const auto thread = std::make_unique<ThreadState>(BuiltInWeights(Variant::kQuatrochess));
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
    thread->path.Reset(game);
    tables->history.killer(0) = any_move();
    MovePicker picker(*thread, *tables, tunables, table_move);
    if (i % 2 == 0) picker.UsePolicy();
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
