#include <gtest/gtest.h>

#include <set>

#include "engine/board/geometry.h"
#include "eval/drawn_material.h"
#include "search/tablebase/tablebase.h"
#include "tests/search/searching.h"
#include "tests/support/vectors.h"

namespace quatro {
namespace {

// The longest defence, with the bare king to move.
int LongestDefence(Kind kind) {
  Tablebase table({kind}, 100);
  while (!table.is_complete()) table.Step();
  return table.longest_win();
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

// The bare king is to move, near a corner where it may also take a piece.
TEST(Endings, ATableOfTwoPiecesAgreesWithTheProver) {
  constexpr int kMoves = 2;
  Tablebase table({kBishop, kCamel, false}, kMoves);
  while (!table.is_complete()) table.Step();
  Dice dice(4);
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(1).ok());
  searcher.options().selective = false;
  std::array<int, 2> counts{};
  while (counts[0] + counts[1] < 60) {
    const auto near = [&](int reach) {
      return Square(14 - dice.Below(reach), 1 + dice.Below(reach)).ToString();
    };
    const std::array squares = {near(2), near(4), near(5), near(5)};
    if (std::set(squares.begin(), squares.end()).size() < squares.size()) continue;
    const absl::StatusOr<Game> game =
        Game::FromFen(Variant::kQuatrochess, BoardWith("rK" + squares[0] + " wK" + squares[1] +
                                                       " wB" + squares[2] + " wL" + squares[3]) +
                                                 " r");
    const std::optional<Ending> ending = game.ok() ? Ending::Of(game->position()) : std::nullopt;
    if (!ending || ending->material != table.material()) continue;
    if (KingReach(ending->bare_king).contains(ending->placement.king)) continue;
    std::optional<int> longest = 0;
    for (const Move move : game->LegalMoves()) {
      const SearchResult result =
          SearchWith(searcher, AfterLine(*game, {move}), {.depth = 1, .mate = kMoves}).result;
      longest = longest && result.mate == ProofVerdict::kFound ? std::max(longest, result.line.mate)
                                                               : std::nullopt;
    }
    EXPECT_EQ(table.MovesToLose(*ending), longest) << game->Fen();
    ++counts[longest ? 1 : 0];
  }
  EXPECT_GT(std::ranges::min(counts), 5);
}

TEST(SlowEndings, PairsAreWonInJustTheMovesAnnounced) {
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(1).ok());
  for (const std::string other : {"Bd3", "Nd3", "Fd3", "Ld3", "Gd3"}) {
    Game game = GameOf(Variant::kQuatrochess, "wKe4 wBc3 gKj9 w" + other);
    const int announced = SearchWith(searcher, game, {.depth = 1}).result.line.mate.value_or(0);
    while (game.Status().state == GameState::kPlaying) {
      game.Play(SearchWith(searcher, game, {.depth = 1}).result.best);
    }
    EXPECT_EQ(game.Scores()[0], 1) << other;
    EXPECT_EQ(game.moves().size(), 2 * announced - 1) << other;
  }
}

TEST(SlowEndings, APairIsDrawnMaterialUnlessItsTableMostlyWinsInTime) {
  const std::string_view letters = "BNWFLG";
  for (size_t first = 0; first < letters.size(); ++first) {
    for (const char second : letters.substr(first)) {
      for (const std::string square : {"d3", "d4"}) {
        const Game game =
            GameOf(Variant::kQuatrochess,
                   std::string("wKa1 gKj12 w") + letters[first] + "c3 w" + second + square);
        const Material material = Ending::Of(game.position()).value().material;
        if (!material.on_one_colour && square == "d4") continue;
        Tablebase table(material, kQuietMovesEach - 1);
        while (!table.is_complete()) table.Step();
        EXPECT_EQ(IsDrawnMaterial(game.position()), table.WonFraction() < 0.5) << game.Fen();
      }
    }
  }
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
  for (const std::string pieces : {"wGd4", "wLb2 wLd2", "wLb2 wLe2", "wWb2 wFd2", "wNb2 wNd2"}) {
    const Line line =
        SearchOnce(GameOf(Variant::kQuatrochess, "wKc3 bKj9 " + pieces), {.depth = 6}).result.line;
    EXPECT_EQ(line.centipawns, 0) << pieces;
    EXPECT_EQ(line.mate, std::nullopt) << pieces;
  }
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
    for (const std::string king : {"rKe7", "rKe8", "rKc9"}) {
      Game game = GameOf(Variant::kQuatrochess, king + " wKn14 " + pieces);
      while (game.Status().state == GameState::kPlaying) {
        game.Play(SearchWith(searcher, game, {.nodes = 1000}).result.best);
      }
      EXPECT_EQ(game.Scores()[0], 1) << game.start_fen();
      EXPECT_LE(game.moves().size(), 2 * most) << game.start_fen();
    }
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
  for (const std::string pieces : {"wRb3", "wBb3 wNc3"}) {
    const Game game = GameOf(Variant::kQuatrochess, "wKa1 gKj9 " + pieces);
    const SearchResult result = SearchOnce(game, {.clock = SeatClock{}}).result;
    EXPECT_TRUE(game.IsLegal(result.best));
    EXPECT_EQ(result.line.mate, std::nullopt);
  }
}

}  // namespace
}  // namespace quatro
