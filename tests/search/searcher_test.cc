#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <future>
#include <numeric>
#include <set>
#include <thread>
#include <utility>

#include "search/bench.h"
#include "tests/search/searching.h"
#include "tests/support/vectors.h"

namespace quatro {
namespace {

constexpr std::array kAlgorithms = {Algorithm::kMaxN, Algorithm::kParanoid, Algorithm::kBrsPlus,
                                    Algorithm::kOpps, Algorithm::kMcts};

void ExpectSoundReport(const Game& game, const Searched& searched) {
  ASSERT_FALSE(searched.lines.empty());
  for (const Line& line : searched.lines) {
    AfterLine(game, line.moves);
    EXPECT_EQ(std::accumulate(line.shares.begin(), line.shares.end(), 0), 1000);
    EXPECT_THAT(line.shares, testing::Each(testing::Ge(0)));
  }
  const auto best = std::find_if(searched.lines.rbegin(), searched.lines.rend(),
                                 [](const Line& line) { return line.rank == 1; });
  EXPECT_EQ(searched.result.best, best->moves.front());
}

TEST(Searcher, EveryLineIsLegalWhateverTheOptions) {
  Dice dice(12);
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(1).ok());
  for (int i = 0; i < 160; ++i) {
    const Variant variant = kVariants[i / 40];
    const Game game = i % 2 == 0
                          ? PlayRandomly(Game(variant), dice.Below(200), dice)
                          : GameAfter(variant, ScatteredFen(variant, 1 + dice.Below(20), dice));
    if (game.LegalMoves().empty()) continue;
    SCOPED_TRACE(game.Fen());
    searcher.options() = {.algorithm = kAlgorithms[dice.Below(kAlgorithms.size())],
                          .threads = 1 + dice.Below(3),
                          .multi_pv = 1 + dice.Below(3),
                          .skill_level = dice.OneIn(4) ? dice.Below(20) : kMaxSkillLevel,
                          .seed = 1};
    ExpectSoundReport(game, SearchWith(searcher, game, {.nodes = 1 + dice.Below(4000)}));
  }
}

TEST(Threads, ShareASmallHashUnderEveryAlgorithm) {
  Dice dice(21);
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(1).ok());
  Game game = PlayRandomly(Game(Variant::kQuatrochess), 60, dice);
  for (const Algorithm algorithm : kAlgorithms) {
    for (const int lines : {1, 3}) {
      searcher.options() = {.algorithm = algorithm, .threads = 4, .multi_pv = lines};
      const Searched searched =
          SearchWith(searcher, game, {.nodes = algorithm == Algorithm::kMcts ? 30'000 : 5000});
      ExpectSoundReport(game, searched);
      game.Play(searched.result.best);
    }
  }
}

TEST(Threads, AreStoppedFromAnotherThread) {
  for (const Variant variant : {Variant::kQuatrochess, Variant::kQuatrochessTeams}) {
    Searcher searcher;
    ASSERT_TRUE(searcher.SetThreads(3).ok());
    Signals signals;
    std::promise<void> deep_enough;
    std::jthread stopper([&, waiting = deep_enough.get_future()] {
      waiting.wait();
      signals.stop = true;
    });
    bool has_told = false;
    const Game game(variant);
    const SearchResult result = searcher.Search(game, {}, signals, [&](const Line& line) {
      if (line.depth >= 5 && !std::exchange(has_told, true)) deep_enough.set_value();
    });
    EXPECT_TRUE(game.IsLegal(result.best));
  }
}

TEST(Searcher, IsRepeatableAndKeepsToTheNode) {
  const Game game(Variant::kQuatrochess);
  for (const Algorithm algorithm : kAlgorithms) {
    Searcher searcher;
    ASSERT_TRUE(searcher.ResizeHash(1).ok());
    searcher.options().algorithm = algorithm;
    const Line first = SearchWith(searcher, game, {.nodes = 7777}).result.line;
    searcher.Clear();
    const Line again = SearchWith(searcher, game, {.nodes = 7777}).result.line;
    EXPECT_EQ(first.nodes, 7777);
    EXPECT_EQ(again.moves, first.moves);
    EXPECT_EQ(again.score, first.score);
  }
}

TEST(Searcher, StoppedBeforeItBeginsItStillTakesAFreeQueen) {
  const Game game = GameOf(Variant::kQuatrochess, "wKa1 rKa14 bKn14 gKn1 wRd5 rQd9");
  Signals signals;
  signals.stop = true;
  EXPECT_EQ(Searcher().Search(game, {}, signals).best.ToString(), "d5d9");
}

TEST(Searcher, DoesNotTakeWhatTheLastEnemyGuards) {
  const std::string men = "wKa1 rKa14 bKn14 gKn1 wQd5 gNd9 rRb13 bRm13";
  for (const Algorithm algorithm : kAlgorithms) {
    const auto best = [&](const std::string& board) {
      return SearchOnce(GameOf(Variant::kQuatrochessTeams, board), {.depth = 1},
                        {.algorithm = algorithm})
          .result.best.ToString();
    };
    EXPECT_NE(best(men + " gPse10"), "d5d9");
  }
}

TEST(Searcher, RanksDistinctLines) {
  const Searched searched =
      SearchOnce(Game(Variant::kQuatrochessTeams), {.depth = 5}, {.multi_pv = 4});
  const std::span<const Line> last = std::span(searched.lines).last(4);
  std::set<std::string> moves;
  for (int i = 0; i < 4; ++i) {
    EXPECT_EQ(last[i].rank, i + 1);
    EXPECT_EQ(last[i].depth, 5);
    EXPECT_LE(last[i].score, last[std::max(i - 1, 0)].score);
    moves.insert(last[i].moves.front().ToString());
  }
  EXPECT_EQ(moves.size(), 4);
}

TEST(Searcher, PondersOnlyWhenOneReplyBringsTheTurnBack) {
  EXPECT_FALSE(SearchOnce(Game(Variant::kQuatrochess), {.depth = 4}).result.ponder);
  EXPECT_TRUE(SearchOnce(GameOf(Variant::kQuatrochess, "wKa1 wRb3 gKj9 gRk10"), {.depth = 4})
                  .result.ponder);
}

TEST(Searcher, TheWeakerSideRepeatsAndTheStrongerDoesNot) {
  const std::string start = BoardWith("wKa1 gKn14 gQk12 gRl12") + " w";
  const std::string shuffle = "a1b1 n14m14 b1a1 m14n14 a1b1 n14m14 b1a1";
  const Game ahead = GameAfter(Variant::kQuatrochess, start, shuffle);
  EXPECT_NE(SearchOnce(ahead, {.depth = 4}).result.best.ToString(), "m14n14");
  const Game behind = GameAfter(Variant::kQuatrochess, start, shuffle + " m14n14");
  const SearchResult result = SearchOnce(behind, {.depth = 4}).result;
  EXPECT_EQ(result.best.ToString(), "a1b1");
  EXPECT_EQ(result.line.centipawns, 0);
}

TEST(Searcher, TheNoProgressLimitLevelsTheScore) {
  const std::string men = "wKa1 wQc4 wRd4 gKj9";
  EXPECT_GT(SearchOnce(GameOf(Variant::kQuatrochess, men), {.depth = 4}).result.line.centipawns,
            500);
  EXPECT_EQ(
      SearchOnce(GameOf(Variant::kQuatrochess, men, "w - 99"), {.depth = 4}).result.line.centipawns,
      0);
}

// Enemies who act together put White out whatever he does. But on b3, Red alone is enough.
TEST(Searcher, WhenLostItTakesTheBestChance) {
  const Game game =
      GameOf(Variant::kQuatrochess, "wKa2 wNj11 wCk9 rKb13 rRa5 rRf7 bKm13 bRc1 bBa9 gKm3 gRe9");
  const SearchResult result =
      SearchOnce(game, {.depth = 6}, {.algorithm = Algorithm::kParanoid}).result;
  EXPECT_EQ(result.line.mate, -1);
  EXPECT_EQ(result.best.ToString(), "a2b2");
}

TEST(Searcher, CopesWithAThousandMovesAndWithManyHangingMen) {
  Dice dice(13);
  const Game queens = GameAfter(Variant::kQuatrochess, ReadPerftRows("perft.txt").back().fen);
  ExpectSoundReport(queens, SearchOnce(queens, {.depth = 2}));
  for (const Variant variant : {Variant::kQuatrochess, Variant::kQuatrochessTeams}) {
    const Game melee = PlayRandomly(Game(variant), 120, dice);
    EXPECT_LT(SearchOnce(melee, {.depth = 1}).result.line.nodes, 100'000) << melee.Fen();
  }
}

TEST(Searcher, FindsAMateInOneAmongManyQueens) {
  const Game game = GameAfter(Variant::kQuatrochess, ReadRows("crowd-mate-in-1.qfen")[0][0]);
  for (const Limits& limits : {Limits{.depth = 1}, Limits{.mate = 1}}) {
    const SearchResult result = SearchOnce(game, limits).result;
    EXPECT_EQ(result.best.ToString(), "k13m13");
    EXPECT_EQ(result.line.mate, 1);
    EXPECT_LT(result.line.nodes, 20'000);
  }
}

TEST(Searcher, BoundsItsWorkOnABoardFullOfQueens) {
  for (const Variant variant : {Variant::kQuatrochess, Variant::kQuatrochessTeams}) {
    const Game game = GameAfter(variant, ReadRows("crowd-slow.qfen")[0][0]);
    for (const Algorithm algorithm : kAlgorithms) {
      EXPECT_LT(SearchOnce(game, {.depth = 1}, {.algorithm = algorithm}).result.line.nodes,
                300'000);
    }
  }
}

TEST(Searcher, LinesAreInOrderWhenTheSearchIsCutShort) {
  for (const Algorithm algorithm : kAlgorithms) {
    const Searched searched = SearchOnce(Game(Variant::kQuatrochess), {.nodes = 9'000},
                                         {.algorithm = algorithm, .multi_pv = 6});
    EXPECT_TRUE(
        std::ranges::is_sorted(std::span(searched.lines).last(6), std::greater<>(), &Line::score));
  }
}

TEST(Searcher, EveryLineIsLegalUnderHouseRules) {
  Dice dice(14);
  for (int i = 0; i < 40; ++i) {
    const Variant variant = kVariants[i % 2];
    const HouseRules house =
        ParseHouseRules(variant, "mate=on-turn heir=checker promotion=NW").value();
    const Game game =
        Game::FromFen(variant, ScatteredFen(variant, 2 + dice.Below(12), dice), house).value();
    if (game.LegalMoves().empty()) continue;
    SCOPED_TRACE(game.Fen());
    ExpectSoundReport(game, SearchOnce(game, {.nodes = 3000},
                                       {.algorithm = kAlgorithms[i % kAlgorithms.size()]}));
  }
}

// A change to the search or the evaluation changes this count, and gives the new one in its commit.
TEST(Bench, CountsThePinnedNodesAndCanBeStopped) {
  Signals signals;
  EXPECT_EQ(RunBench(signals, {}).value().nodes, 71106);
  signals.stop = true;
  EXPECT_FALSE(RunBench(signals, {}));
}

TEST(Searcher, SplitsTheEnemiesSharesAsTheyStandAfterTheMove) {
  Dice dice(5);
  const Weights& weights = BuiltInWeights(Variant::kQuatrochess);
  for (int i = 0; i < 5; ++i) {
    Game game = PlayRandomly(Game(Variant::kQuatrochess), 40, dice);
    const SearchResult result =
        SearchOnce(game, {.depth = 6}, {.algorithm = Algorithm::kOpps}).result;
    game.Play(result.best);
    const Position& next = game.position();
    const Shares standing = ToShares(next, Evaluate(next, weights), weights.scale);
    const double left = (1000.0 - result.line.shares[0]) / (kShareTotal - standing[0]);
    for (const Seat enemy : {1, 2, 3}) {
      EXPECT_NEAR(result.line.shares[enemy], left * standing[enemy], 3) << game.Fen();
    }
  }
}

}  // namespace
}  // namespace quatro
