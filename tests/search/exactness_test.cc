// With selectivity off, each search must find the value of its plain definition.
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <set>

#include "engine/movegen.h"
#include "eval/drawn_material.h"
#include "search/alphabeta/opponent_model.h"
#include "search/maxn/maxn.h"
#include "search/ordering/policy.h"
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
    if (const std::optional<Score> score = Judge(position, depth, ply)) return *score;
    const bool maximising = !position.AreEnemies(position.turn(), root_);
    Score best = maximising ? -kInfinity : kInfinity;
    Position child;
    for (const Move move : MoveList(position)) {
      child.MakeMove(position, move);
      const Score score = Minimax(child, depth - 1, ply + 1);
      best = maximising ? std::max(best, score) : std::min(best, score);
    }
    return best;
  }

  // OPPS as its authors define it, with the enemies' moves in the order that `rank` gives.
  template <typename Rank>
  Score Opps(const Position& position, const OpponentModel& opponents, Rank rank, int depth,
             int free_choices, int ply = 0) const {
    if (const std::optional<Score> score = Judge(position, depth, ply)) return *score;
    const bool maximising = position.turn() == root_;
    const int allowed = free_choices > 0 ? opponents.wide : opponents.narrow;
    Score best = maximising ? -kInfinity : kInfinity;
    Position child;
    int number = 0;
    for (const Move move : rank(position)) {
      if (++number > allowed && !maximising && position.side_count() > 2) break;
      child.MakeMove(position, move);
      const int left =
          maximising ? opponents.free_choices : free_choices - (number > opponents.narrow ? 1 : 0);
      const Score score = Opps(child, opponents, rank, depth - 1, left, ply + 1);
      best = maximising ? std::max(best, score) : std::min(best, score);
    }
    return best;
  }

  Shares MaxNValue(const Position& position, int depth, int ply = 0) const {
    if (position.is_won()) return WonShares(position.winners(), ply);
    if (IsMated(position)) return WonShares(SeatSet::All() - position.SideOf(position.turn()), ply);
    if (position.DrawByRule() != EndReason::kNone) return DrawnShares(position);
    if (depth == 0) return ToShares(position, Leaf(position), scale_);
    std::optional<Shares> best;
    Position child;
    for (const Move move : MoveList(position)) {
      child.MakeMove(position, move);
      const Shares shares = MaxNValue(child, depth - 1, ply + 1);
      if (!best || Prefers(position.turn(), shares, *best)) best = shares;
    }
    return best.value_or(DrawnShares(position));
  }

 private:
  std::optional<Score> Judge(const Position& position, int depth, int ply) const {
    if (position.is_won()) return position.winners().contains(root_) ? WinAt(ply) : LossAt(ply);
    if ((position.alive() & position.SideOf(root_)).empty()) return LossAt(ply);
    if (IsMated(position))
      return position.AreEnemies(position.turn(), root_) ? WinAt(ply) : LossAt(ply);
    if (depth == 0 || position.DrawByRule() != EndReason::kNone) {
      return ToScore(position, Leaf(position), scale_, root_position_);
    }
    return MoveList(position).empty() ? std::optional(0) : std::nullopt;
  }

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

// Few plies, since these men have many moves.
TEST(Exactness, HoldsForEveryKindOfManAndIn4pc) {
  constexpr int kDepth = 3;
  Dice dice(21);
  std::set<Kind> kinds;
  for (int i = 0; i < 21; ++i) {
    const Variant variant = kVariants[i % 3];
    const Game game = GameAfter(variant, ScatteredFen(variant, 7, dice));
    if (game.Status().state != GameState::kPlaying) continue;
    const Position& root = game.position();
    root.pieces().ForEach([&](Square square) { kinds.insert(root.at(square).kind()); });
    const auto score = [&](Algorithm algorithm) {
      return SearchOnce(game, {.depth = kDepth}, {.algorithm = algorithm, .selective = false})
          .result.line.score;
    };
    const PlainSearch plain(root);
    EXPECT_EQ(score(Algorithm::kParanoid), plain.Minimax(root, kDepth)) << game.Fen();
    EXPECT_EQ(score(Algorithm::kMaxN), ScoreOfShares(root, plain.MaxNValue(root, kDepth), kDepth,
                                                     BuiltInWeights(variant).scale))
        << game.Fen();
  }
  EXPECT_EQ(kinds.size(), kKindCount);
}

TEST(Exactness, OppsAndBrsPlusAreTheirPlainSelves) {
  constexpr int kDepth = 5;
  const Weights& weights = BuiltInWeights(Variant::kQuatrochess);
  const auto thread = std::make_unique<ThreadState>(weights);
  SearchOptions options = {.selective = false};
  options.tunables.opps_wide_moves = 4;
  options.tunables.opps_narrow_moves = 2;
  const auto rank = [&](const Position& position) {
    const MoveList moves(position);
    std::vector<RankedMove> ranked(moves.size());
    Policy(*thread, position).Rank(moves, ranked);
    std::vector<Move> ordered(ranked.size());
    std::ranges::transform(ranked, ordered.begin(), MoveOf);
    return ordered;
  };

  Dice dice(15);
  int unlike_paranoid = 0;
  for (int i = 0; i < 8; ++i) {
    const Game game = SparseGame(Variant::kQuatrochess, 3 + i % 2, 3, "WFN", dice);
    const PlainSearch plain(game.position());
    const Score paranoid = plain.Minimax(game.position(), kDepth);
    for (const Algorithm algorithm : {Algorithm::kBrsPlus, Algorithm::kOpps}) {
      options.algorithm = algorithm;
      const Score score = SearchOnce(game, {.depth = kDepth}, options).result.line.score;
      const OpponentModel opponents = OpponentModel::Of(algorithm, options.tunables);
      EXPECT_EQ(score, plain.Opps(game.position(), opponents, rank, kDepth, 0)) << game.Fen();
      unlike_paranoid += score != paranoid ? 1 : 0;
    }
  }
  EXPECT_GT(unlike_paranoid, 0);
}

// Enemies who choose among fewer moves can only do less harm.
TEST(SlowExactness, NarrowedEnemiesAreNoWorseThanParanoidOnes) {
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
