#include "engine/perft.h"

#include "base/offer_turn.h"
#include "engine/movegen.h"
#include "engine/position.h"

namespace quatro {
namespace {

uint64_t CountLeaves(const Position& position, int depth, const std::atomic<bool>& stop) {
  const MoveList moves(position);
  if (depth == 1) return moves.size();
  if (depth > 2) OfferTurn();
  if (stop.load(std::memory_order_relaxed)) return 0;
  uint64_t leaves = 0;
  Position child;
  MoveList replies;
  for (const Move move : moves) {
    child.MakeMove(position, move);
    if (depth == 2) {
      replies.Generate(child);
      leaves += replies.size();
    } else {
      leaves += CountLeaves(child, depth - 1, stop);
    }
  }
  return leaves;
}

}  // namespace

std::optional<uint64_t> Perft(const Position& position, int depth, const std::atomic<bool>& stop) {
  const uint64_t leaves = depth == 0 ? 1 : CountLeaves(position, depth, stop);
  if (stop.load()) return std::nullopt;
  return leaves;
}

}  // namespace quatro
