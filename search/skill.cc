#include "search/skill.h"

#include <algorithm>
#include <cstdlib>

#include "engine/zobrist.h"
#include "eval/worth.h"
#include "search/options.h"

namespace quatro {
namespace {

class SeededChance {
 public:
  explicit SeededChance(uint64_t seed) : state_(seed) {}

  bool Happens(int percent) { return static_cast<int>(Scramble(++state_) % 100) < percent; }

 private:
  uint64_t state_;
};

// In percent, for each level below the top.
int HowEasilyMissed(const Game& game, Move move) {
  const Step step = move.to() - move.from();
  const Kind kind = game.PieceAt(move.from()).kind();
  const bool obscure = kind == kCamel || kind == kGiraffe ||
                       std::max(std::abs(step.files), std::abs(step.ranks)) >= 5;
  return (obscure ? 2 : 0) + (game.PieceAt(move.to()) ? 0 : 2);
}

// The biggest capture, guarded or not. Failing that, the moves of one piece that has caught its
// eye.
std::vector<Move> ImpulsiveMoves(const Game& game, std::vector<Move> moves, uint64_t seed) {
  const auto prize = [&](Move move) { return RoughWorth(game.PieceAt(move.to())); };
  const Move grab = *std::max_element(moves.begin(), moves.end(),
                                      [&](Move a, Move b) { return prize(a) < prize(b); });
  // Even a beginner does not give a queen for a pawn.
  if (3 * prize(grab) >= RoughWorth(game.PieceAt(grab.from()))) return {grab};
  const Square favourite = moves[Scramble(seed) % moves.size()].from();
  std::erase_if(moves, [&](Move move) { return move.from() != favourite; });
  return moves;
}

}  // namespace

Limits Handicapped(Limits limits, const Game& game, int level, uint64_t seed) {
  const int shortfall = kMaxSkillLevel - level;
  const uint64_t occasion = Scramble(seed + game.moves().size()) ^ game.keys().back();
  // An odd level looks as far as the one above it on half of its moves.
  const int depth = 1 + (level + static_cast<int>(occasion % 2)) / 2;
  const int64_t nodes = int64_t{500} << depth;
  limits.depth = std::min(limits.depth.value_or(depth), depth);
  limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);

  SeededChance chance(occasion);
  std::vector<Move> seen = limits.root_moves;
  std::erase_if(seen,
                [&](Move move) { return chance.Happens(HowEasilyMissed(game, move) * shortfall); });
  if (!seen.empty()) limits.root_moves = seen;
  if (chance.Happens(shortfall * shortfall / 8)) {
    limits.root_moves = ImpulsiveMoves(game, limits.root_moves, occasion);
  }
  return limits;
}

}  // namespace quatro
