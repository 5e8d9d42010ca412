// With selectivity off, each search must find the value of its plain definition.
#include <gtest/gtest.h>

#include <algorithm>

#include "engine/movegen.h"
#include "search/maxn/maxn.h"
#include "tests/search/searching.h"

namespace quatro {
namespace {

// No repetition or quiet count can end a game this soon after a diagram.
class PlainSearch {
 public:
  explicit PlainSearch(const Position& root)
      : evaluator_(BuiltInWeights(root.variant())),
        scale_(BuiltInWeights(root.variant()).scale),
        root_(root.turn()),
        root_position_(root) {}

  Score Minimax(const Position& position, int depth, int ply = 0) const {
    if ((position.alive() & position.SideOf(root_)).empty()) return LossAt(ply);
    if (position.is_won()) return WinAt(ply);
    if (depth == 0 || position.DrawByRule() != EndReason::kNone) {
      return ToScore(position, Leaf(position), scale_, root_position_);
    }
    const bool maximising = !position.AreEnemies(position.turn(), root_);
    Score best = maximising ? -kInfinity : kInfinity;
    Position child;
    for (const Move move : MoveList(position)) {
      child.Follow(position, move);
      const Score score = Minimax(child, depth - 1, ply + 1);
      best = maximising ? std::max(best, score) : std::min(best, score);
    }
    return best;
  }

  Shares MaxNValue(const Position& position, int depth, int ply = 0) const {
    if (position.is_won()) return WonShares(position.winners(), ply);
    if (position.DrawByRule() != EndReason::kNone) return DrawnShares(position);
    if (depth == 0) return ToShares(position, Leaf(position), scale_);
    std::optional<Shares> best;
    Position child;
    for (const Move move : MoveList(position)) {
      child.Follow(position, move);
      const Shares shares = MaxNValue(child, depth - 1, ply + 1);
      if (!best || Prefers(position.turn(), shares, *best)) best = shares;
    }
    return *best;
  }

 private:
  Strengths Leaf(const Position& position) const {
    return IsDrawnMaterial(position) ? Strengths{} : evaluator_.Evaluate(position);
  }

  mutable Evaluator evaluator_;
  int scale_;
  Seat root_;
  Position root_position_;
};

constexpr int kExactDepth = 6;

std::vector<Game> ExactnessGames(int count) {
  Dice dice(11);
  std::vector<Game> games = {
      // Red can be mated, after which partners move back to back.
      GameOf(Variant::kQuatrochessTeams, "wKc12 wMb11 rKa14 bKn14 gKn1"),
      GameOf(Variant::kQuatrochess, "wKc12 wMb11 rKa14 bKn14 bWm13"),
  };
  for (int i = 0; i < count; ++i) {
    const Variant variant = kVariants[i % 2];
    games.push_back(SparseGame(variant, 2 + i % 3, 2, "WF", dice));
  }
  return games;
}

// Runs the search with the table and without, and returns both lines.
std::array<Line, 2> ExactLines(const Game& game, Algorithm algorithm, int64_t& hits) {
  const Limits limits = {.depth = kExactDepth};
  const SearchResult with =
      SearchOnce(game, limits, {.algorithm = algorithm, .selective = false}).result;
  const SearchResult without =
      SearchOnce(game, limits, {.algorithm = algorithm, .selective = false, .trust_table = false})
          .result;
  hits += with.table_hits;
  EXPECT_EQ(without.table_hits, 0);
  return {with.line, without.line};
}

void ExpectMinimaxValues(int count) {
  int64_t hits = 0;
  for (const Game& game : ExactnessGames(count)) {
    const Score expected = PlainSearch(game.position()).Minimax(game.position(), kExactDepth);
    for (const Line& line : ExactLines(game, Algorithm::kParanoid, hits)) {
      EXPECT_EQ(line.score, expected) << game.Fen();
    }
  }
  EXPECT_GT(hits, 100);
}

void ExpectMaxNValues(int count) {
  int64_t hits = 0;
  for (const Game& game : ExactnessGames(count)) {
    const Shares expected = PlainSearch(game.position()).MaxNValue(game.position(), kExactDepth);
    const Score score =
        ScoreOfShares(game.position(), expected, kExactDepth, BuiltInWeights(game.variant()).scale);
    for (const Line& line : ExactLines(game, Algorithm::kMaxN, hits)) {
      EXPECT_EQ(line.score, score) << game.Fen();
      if (line.mate) continue;
      EXPECT_EQ(line.shares, ToThousandths(game.variant(), expected)) << game.Fen();
    }
  }
  EXPECT_GT(hits, 100);
}

TEST(Exactness, ParanoidIsMinimax) { ExpectMinimaxValues(6); }
TEST(Exactness, MaxNIsPlainMaxN) { ExpectMaxNValues(6); }
TEST(SlowExactness, ParanoidIsMinimax) { ExpectMinimaxValues(60); }
TEST(SlowExactness, MaxNIsPlainMaxN) { ExpectMaxNValues(60); }

// Enemies who choose among fewer moves can only do less harm.
TEST(Exactness, NarrowedEnemiesAreNoWorseThanParanoidOnes) {
  int milder = 0;
  Dice dice(5);
  for (int i = 0; i < 6; ++i) {
    const Game game = PlayRandomly(Game(Variant::kQuatrochess), 20, dice);
    const auto score = [&](Algorithm algorithm) {
      return SearchOnce(game, {.depth = 4}, {.algorithm = algorithm, .selective = false})
          .result.line.score;
    };
    const Score paranoid = score(Algorithm::kParanoid);
    for (const Algorithm algorithm : {Algorithm::kBrsPlus, Algorithm::kOpps}) {
      const Score narrowed = score(algorithm);
      EXPECT_GE(narrowed, paranoid);
      milder += narrowed > paranoid ? 1 : 0;
    }
  }
  EXPECT_GT(milder, 0);
}

}  // namespace
}  // namespace quatro
