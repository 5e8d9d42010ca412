#include <gtest/gtest.h>

#include <set>

#include "search/tablebase/tablebase.h"
#include "tests/search/searching.h"
#include "tests/support/vectors.h"

namespace quatro {
namespace {

// The longest defence, with the bare king to move.
int LongestDefence(Kind kind) {
  Tablebase table(kind);
  int steps = 0;
  for (; !table.is_complete(); ++steps) table.Step();
  return steps - 2;
}

TEST(Endings, TheLongestWinsAreThoseOfAnIndependentAnalysis) {
  EXPECT_EQ(LongestDefence(kQueen), 16);
  EXPECT_EQ(LongestDefence(kChancellor), 20);
  EXPECT_EQ(LongestDefence(kRook), 29);
  EXPECT_EQ(LongestDefence(kArchbishop), 31);
  EXPECT_EQ(LongestDefence(kMann), 64);
}

TEST(Endings, AreWonInJustTheMovesAnnounced) {
  Dice dice(9);
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(1).ok());
  for (const auto& [man, most] : {std::pair("Q", 16), {"C", 20}, {"R", 29}, {"A", 31}}) {
    for (const Variant variant : {Variant::kQuatrochess, Variant::kQuatrochessTeams}) {
      const Square far(9 + dice.Below(3), 6 + dice.Below(5));
      Game game = GameOf(variant, std::string("wKa1 w") + man + "b3 gK" + far.ToString());
      const int announced = SearchWith(searcher, game, {.depth = 1}).result.line.mate.value_or(0);
      EXPECT_LE(announced, most);
      while (game.Status().state == GameState::kPlaying) {
        game.Play(SearchWith(searcher, game, {.depth = 1}).result.best);
      }
      EXPECT_EQ(game.Scores()[0], 1) << game.start_fen();
      EXPECT_EQ(game.moves().size(), 2 * announced - 1) << game.start_fen();
    }
  }
}

TEST(Endings, AKingLeavesHisGuardsToMateWhereThereIsNoTable) {
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(1).ok());
  for (const Variant variant : {Variant::kQuatrochess, Variant::kQuatrochessTeams}) {
    for (const char* men : {"wQc3", "wRc3 wNd3", "wBc3 wBd3 wNe2", "wQc3 wRd3 rNi10"}) {
      Game game = GameOf(variant, std::string("wKa1 wWb1 wFa2 rKi9 ") + men);
      while (game.Status().state == GameState::kPlaying) {
        game.Play(SearchWith(searcher, game, {.nodes = 3000}).result.best);
      }
      EXPECT_EQ(game.Scores()[0], 1) << game.start_fen();
    }
  }
}

TEST(Endings, TheTableAgreesWithTheProver) {
  Dice dice(2);
  int wins = 0;
  for (int i = 0; i < 12; ++i) {
    const std::string man = Square(3 + dice.Below(4), 5 + dice.Below(2)).ToString();
    const Game game = GameOf(Variant::kQuatrochess, "rKa" + std::to_string(1 + i % 3) + " wKd" +
                                                        std::to_string(1 + dice.Below(4)) + " w" +
                                                        "RMAN"[i % 4] + man);
    const std::optional<int> by_table = SearchOnce(game, {.depth = 1}).result.line.mate;
    const Line proved = SearchOnce(game, {.depth = 1, .mate = 3}, {.selective = false}).result.line;
    EXPECT_EQ(by_table.value_or(99) <= 3 ? by_table : std::nullopt, proved.mate) << game.Fen();
    wins += proved.mate ? 1 : 0;
  }
  EXPECT_GT(wins, 0);
}

TEST(Endings, AWinIsNotThrownAwayByRepetition) {
  Game game = GameAfter(Variant::kQuatrochess, BoardWith("wKb3 wRh3 rKb1") + " w",
                        "h3i3 b1a1 i3h3 a1b1 b3c4 b1a1");
  while (game.Status().state == GameState::kPlaying)
    game.Play(SearchOnce(game, {.depth = 1}).result.best);
  EXPECT_EQ(game.Scores()[0], 1);
}

TEST(Endings, AMateIsProvedAfterARepetition) {
  const Game game =
      GameAfter(Variant::kQuatrochess, BoardWith("wKc4 wRh3 rKa1") + " w", "h3i3 a1a2 i3h3 a2a1");
  EXPECT_EQ(SearchOnce(game, {.mate = 5}).result.line.mate, 2);
  EXPECT_EQ(SearchOnce(game, {.knockout = 5}).result.line.knockout, 2);
}

TEST(Endings, DrawnMaterialScoresAsDrawn) {
  const Line line =
      SearchOnce(GameOf(Variant::kQuatrochess, "wKc3 wGd4 bKj9"), {.depth = 6}).result.line;
  EXPECT_EQ(line.centipawns, 0);
  EXPECT_EQ(line.mate, std::nullopt);
}

TEST(Endings, AWinPastTheNoProgressLimitIsNoMate) {
  const Game game = GameOf(Variant::kQuatrochess, "wKa1 wRb3 gKj9", "w - 90");
  const Line line = SearchOnce(game, {.depth = 1}).result.line;
  EXPECT_EQ(line.mate, std::nullopt);
  EXPECT_EQ(line.centipawns, 0);
  EXPECT_EQ(line.moves.size(), 10);
  EXPECT_EQ(AfterLine(game, line.moves).Status().reason, EndReason::kNoProgress);
}

bool WhiteWins(Game game, Searcher& searcher) {
  searcher.Clear();
  while (game.Status().state == GameState::kPlaying) {
    game.Play(SearchWith(searcher, game, {.nodes = 5000}).result.best);
  }
  return game.Scores()[0] == 1;
}

TEST(Endings, AreWonWithAManTooManyOrAKingTooMany) {
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(1).ok());
  EXPECT_TRUE(WhiteWins(GameOf(Variant::kQuatrochess, "wKi11 wMj10 wWa1 bKl12"), searcher));
  EXPECT_TRUE(
      WhiteWins(GameOf(Variant::kQuatrochessTeams, "wKb2 wQd1 rKc12 bKl12 gKl3"), searcher));
  EXPECT_TRUE(WhiteWins(GameOf(Variant::kQuatrochess, "wKi1 wQh2 rKd14 gKm12"), searcher));
}

TEST(Endings, ALargeArmyMatesABareKingNoSlowerThanItsBestPieceWould) {
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(1).ok());
  for (const auto& [pieces, most] : {std::pair("wQb3 wMk3 wFk12 wWm2 wFm1 wPsl9 wPsk8 wPnl8", 16),
                                     {"wCb3 wMk3 wFk12 wWm2", 20},
                                     {"wAb3 wNk3 wFk12 wWm2", 31}}) {
    Game game = GameOf(Variant::kQuatrochess, std::string("wKn14 rKe7 ") + pieces);
    while (game.Status().state == GameState::kPlaying) {
      game.Play(SearchWith(searcher, game, {.nodes = 1000}).result.best);
    }
    EXPECT_EQ(game.Scores()[0], 1) << pieces;
    EXPECT_LE(game.moves().size(), 2 * most) << pieces;
  }
}

// A row that is not won must be named here, by its number from 1.
TEST(SlowEndings, TheVectorsAreWon) {
  const std::set<int> may_be_drawn = {};
  Searcher searcher;
  int number = 0;
  for (const std::vector<std::string>& row : ReadRows("endings.txt")) {
    const bool is_won = WhiteWins(GameAfter(ParseVariant(row[0]).value(), row[1]), searcher);
    EXPECT_TRUE(may_be_drawn.contains(++number) || is_won) << "row " << number;
  }
}

TEST(Endings, WithNoTimeForTheTableThereIsStillAMove) {
  const Game game = GameOf(Variant::kQuatrochess, "wKa1 wRb3 gKj9");
  const SearchResult result = SearchOnce(game, {.clock = SeatClock{}}).result;
  EXPECT_TRUE(game.IsLegal(result.best));
  EXPECT_EQ(result.line.mate, std::nullopt);
}

}  // namespace
}  // namespace quatro
