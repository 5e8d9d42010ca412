// What a reported line says must agree with its score.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <span>

#include "tests/search/searching.h"

namespace quatro {
namespace {

bool PutsTheMoverOut(const Game& game, const Line& line) {
  return !AfterLine(game, line.moves).Status().alive.contains(game.turn());
}

TEST(TrueLines, AScoreHasAWholeLineOrIsMarkedAsABound) {
  const Game game = GameAfter(Variant::kQuatrochessTeams, "startpos", "c2g3 e11g11 l13k9 l2k6");
  int bounds = 0;
  for (int64_t nodes = 1000; nodes < 8000; nodes += 97) {
    const Line line = SearchOnce(game, {.nodes = nodes}).result.line;
    EXPECT_TRUE(line.is_lower_bound || std::ssize(line.moves) >= line.depth / 2) << nodes;
    bounds += line.is_lower_bound ? 1 : 0;
  }
  EXPECT_LT(bounds, 30);
}

TEST(TrueLines, ALostLineShowsTheCheckmate) {
  const Game game = GameAfter(
      Variant::kQuatrochess,
      "rK,2,rB,1,rPe,6,bW,bK/rA,rW,rF,6,wQ,3,bF/1,rN,4,rPe,7/14/14/rPs,13/6,x,x,5,bPs/6,x,x,6/"
      "6,bB,7/14/6,wPe,6,bF/14/wK,wW,wF,10,bW/4,bQ,2,wPe,6 b - 0 107");
  const Line line =
      SearchOnce(game, {.nodes = 20'000, .root_moves = {game.ParseMove("g6c2").value()}},
                 {.algorithm = Algorithm::kParanoid})
          .result.line;
  EXPECT_EQ(line.mate, -1);
  EXPECT_LE(line.moves.size(), 3);
  EXPECT_TRUE(PutsTheMoverOut(game, line));
}

TEST(TrueLines, ALostLineNeverStandsAboveOneThatIsNot) {
  Game game =
      Game::FromFen(Variant::kQuatrochess,
                    "rK,1,wK,3,wN,6,bK/3,wQ,6,rM,3/14/10,wPn,3/rN,13/rN,2,bR,10/2,bF,bQ,2,x,x,6/"
                    "1,bN,4,x,x,6/14/14/13,rPw/2,wA,8,bM,2/13,bN/14 w - 195 1",
                    ParseHouseRules(Variant::kQuatrochess, "mate=on-turn").value())
          .value();
  game.Play(game.ParseMove("d13k13").value());
  const auto count = static_cast<int>(game.LegalMoves().size());
  const Searched searched = SearchOnce(game, {.depth = 2}, {.multi_pv = count});
  bool is_lost = false;
  for (const Line& line : std::span(searched.lines).last(count)) {
    EXPECT_TRUE(!is_lost || line.mate.value_or(0) < 0) << line.rank;
    is_lost = line.mate.value_or(0) < 0;
    EXPECT_TRUE(!is_lost || PutsTheMoverOut(game, line)) << line.rank;
  }
  EXPECT_TRUE(is_lost);
}

TEST(TrueLines, ALevelPositionReadsLevelAtAnyScale) {
  for (const int scale : {100, 5000, Weights::kLargest}) {
    Weights weights = FixedWeights();
    weights.scale = scale;
    for (const Algorithm algorithm : {Algorithm::kMcts, Algorithm::kMaxN}) {
      const SearchOptions options = {.algorithm = algorithm, .weights = WeightBook({weights})};
      EXPECT_NEAR(
          SearchOnce(Game(Variant::kQuatrochess), {.depth = 2}, options).result.line.centipawns, 0,
          100)
          << scale;
    }
  }
}

}  // namespace
}  // namespace quatro
