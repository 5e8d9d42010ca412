// The inputs that only the net has: pieces on squares, and who attacks whom.
#pragma once

#include <algorithm>

#include "eval/attack_map.h"
#include "eval/net/net.h"

namespace quatro {

inline int SquareInput(Piece piece, Square square) {
  const auto ahead = static_cast<Heading>(piece.owner());
  return kSquareInputs + piece.kind() * kSquareCount + (LineAlong(ahead, square) - 1) * kBoardSize +
         LineAlong(Turned(ahead), square) - 1;
}

template <typename Tally>
void CountContacts(const AttackMap& map, Seat seat, Tally& tally) {
  const Position& position = map.position();
  const Bitboard guarded = map.Guarded(seat);
  const Bitboard exposed = position.pieces(seat) - (map.pawns() & guarded);
  for (const Seat enemy : position.alive() - position.SideOf(seat)) {
    const int between = SeatsBetween(seat, enemy) - 1;
    if (const Bitboard attacked = exposed & map.coverage(enemy).all; !attacked.empty()) {
      for (const Square square : SquareList(attacked)) {
        tally.AddInput(kAttackedInputs + 6 * position.at(square).kind() + 2 * between +
                       (guarded.contains(square) ? 1 : 0));
      }
    }
    if (const Bitboard besieged = map.zone(enemy) & map.coverage(seat).all; !besieged.empty()) {
      tally.AddInput(kSiegeInputs + 3 * between + std::min(besieged.size(), 3) - 1);
    }
  }
}

}  // namespace quatro
