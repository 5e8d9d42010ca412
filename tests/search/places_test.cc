// The search where places go by points.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>

#include "engine/notation/fen.h"
#include "eval/worth.h"
#include "search/mcts/puct.h"
#include "tests/search/searching.h"

namespace quatro {
namespace {

using testing::ElementsAre;

struct Placed {
  Piece piece;
  Square square;
};

// Each seat that is not `dead` has its king where it starts. Red is to move.
Game ForPoints(const PerSeat<int>& points, SeatSet dead, SeatSet zombies,
               std::initializer_list<Placed> others) {
  const Game start(Variant::k4pcFfa);
  Diagram diagram = {.variant = Variant::k4pcFfa};
  diagram.alive = SeatSet::All() - dead;
  diagram.zombies = zombies;
  diagram.points = points;
  for (const Seat seat : diagram.alive)
    diagram.at(start.position().king(seat)) = Piece(seat, kKing);
  for (const auto [piece, square] : others) diagram.at(square) = piece;
  return GameAfter(Variant::k4pcFfa, WriteFen(diagram));
}

// They count points, and half as much for material.
SearchOptions ByPoints(SearchOptions options = {}) {
  Weights weights = {.variant = Variant::k4pcFfa, .scale = 600};
  weights.values[WeightIndex(Term::kPoints)] = {100, 100};
  for (const Kind kind : kKindsByWorth) {
    weights.values[WeightIndex(Term::kMaterial, kind)] = {RoughWorth(kind) / 2,
                                                          RoughWorth(kind) / 2};
  }
  weights.policy = FixedWeights().policy;
  options.weights = WeightBook({weights});
  return options;
}

constexpr SeatSet kBlueAndGreen(0b1010);
constexpr Placed kRedRook = {Piece(0, kRook), Square(5, 5)};
constexpr Placed kYellowRook = {Piece(2, kRook), Square(10, 10)};

TEST(Places, ALeaderClaimsTheWinOnlyOnceItIsSecure) {
  for (const Algorithm algorithm : {Algorithm::kAuto, Algorithm::kParanoid, Algorithm::kMaxN}) {
    const auto result = [&](const PerSeat<int>& points) {
      const Game game = ForPoints(points, kBlueAndGreen, {}, {kRedRook, kYellowRook});
      return SearchOnce(game, {.nodes = 500}, ByPoints({.algorithm = algorithm})).result;
    };
    const SearchResult claim = result({41, 5, 20, 0});
    EXPECT_TRUE(claim.resigns);
    EXPECT_THAT(claim.line.shares, ElementsAre(500, 167, 333, 0));
    EXPECT_FALSE(result({39, 5, 20, 0}).resigns);
    // Blue is out, but ahead, and could yet be passed.
    EXPECT_FALSE(result({41, 43, 0, 0}).resigns);
  }
}

TEST(Places, ASeatThatIsOutKeepsItsPlace) {
  const Game game = ForPoints({10, 190, 10, 0}, kBlueAndGreen, {}, {kRedRook, kYellowRook});
  for (const Algorithm algorithm : {Algorithm::kAuto, Algorithm::kParanoid, Algorithm::kMaxN}) {
    const Line line =
        SearchOnce(game, {.nodes = 500}, ByPoints({.algorithm = algorithm})).result.line;
    EXPECT_NEAR(line.shares[1], 500, 5);
    EXPECT_EQ(line.shares[3], 0);
    EXPECT_FALSE(line.mate);
  }
}

TEST(Places, TakesPointsBeforeAGreyPiece) {
  const Game game = ForPoints({}, SeatSet::Of(1), {},
                              {kRedRook,
                               {Piece(1, kQueen).Greyed(), Square(5, 10)},
                               {Piece(3, kKnight), Square(10, 5)},
                               {Piece(2, kRook), Square(11, 12)}});
  EXPECT_EQ(SearchOnce(game, {.nodes = 1000}, ByPoints()).result.best.ToString(), "e5j5");
}

TEST(Places, CheckmatesAZombie) {
  const Game game = ForPoints({}, SeatSet::Of(3), SeatSet::Of(2),
                              {{Piece(0, kRook), Square(4, 13)},
                               {Piece(0, kRook), Square(11, 5)},
                               {Piece(1, kRook), Square(2, 6)}});
  const SearchResult result = SearchOnce(game, {.nodes = 1000}, ByPoints()).result;
  EXPECT_EQ(result.best.ToString(), "k5k14");
  EXPECT_FALSE(result.line.mate);
}

TEST(Places, AZombieMovesAtRandomByTheSeed) {
  const Game game =
      ForPoints({}, {}, SeatSet::Of(0), {{Piece(1, kKnight), Square(9, 2)}, kYellowRook});
  const auto move = [&](uint64_t seed) {
    const SearchResult result = SearchOnce(game, {.nodes = 20}, ByPoints({.seed = seed})).result;
    EXPECT_FALSE(result.resigns);
    return result.best.ToString();
  };
  std::set<std::string> moves;
  for (uint64_t seed = 1; seed <= 30; ++seed) moves.insert(move(seed));
  EXPECT_EQ(moves.size(), game.LegalMoves().size());
  EXPECT_EQ(move(7), move(7));
}

TEST(Places, AZombiesMovesCountAlikeHoweverGoodTheyAre) {
  const Game game = ForPoints({}, {}, SeatSet::Of(0), {kYellowRook});
  const Tunables tunables = {.first_sight_visits = 0};
  const Shares good = {600'000, 200'000, 200'000, 200'000};
  const Shares bad = {0, 400'000, 400'000, 400'000};
  const std::array edges = {Edge{PackedShares(good), 5, Move::None(), 1},
                            Edge{PackedShares(bad), 5, Move::None(), 1}};
  const Puct puct(game.position(), 1, 600, tunables);
  EXPECT_THAT(puct.Value(EdgeBlock::Of(edges), PackedShares(bad)),
              testing::Each(testing::AllOf(testing::Gt(299'900), testing::Lt(300'100))));
}

TEST(Places, AggressionDoesNothing) {
  const auto line = [](int aggression) {
    const SearchOptions options = ByPoints({.aggression = aggression});
    return SearchOnce(Game(Variant::k4pcFfa), {.nodes = 500}, options).result.line.moves;
  };
  EXPECT_EQ(line(0), line(kMaxAggression));
}

}  // namespace
}  // namespace quatro
