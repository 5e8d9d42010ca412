#include "eval/drawn_material.h"

#include <algorithm>
#include <utility>

#include "eval/worth.h"

namespace quatro {
namespace {

// Of two pieces that cannot win alone. A wazir reaches both colours too, but is too slow.
bool WinsAsAPair(const Position& position, Square bishop, Square other) {
  if (position.at(bishop).kind() != kBishop) std::swap(bishop, other);
  const Kind kind = position.at(other).kind();
  return position.at(bishop).kind() == kBishop &&
         (IsColourBound(kind) ? !AreOfOneColour(bishop, other) : kind != kWazir);
}

}  // namespace

bool IsDrawnMaterial(const Position& position) {
  if (position.alive().size() != 2 || position.pieces().size() > 4) return false;
  if (position.rules().scores_points) return false;  // The points are still to be won.
  Bitboard pieces = position.pieces();
  for (const Seat seat : position.alive()) pieces -= Bitboard::Of(position.king(seat));
  const auto can_win_alone = [&](Square square) {
    const Kind kind = position.at(square).kind();
    return kind == kPawn || std::ranges::count(kMatingKinds, kind) > 0;
  };
  if (pieces.Find(can_win_alone)) return false;
  if (pieces.size() < 2) return true;
  const Square first = pieces.First();
  const Square second = (pieces - Bitboard::Of(first)).First();
  return position.at(first).owner() == position.at(second).owner() &&
         !WinsAsAPair(position, first, second);
}

}  // namespace quatro
