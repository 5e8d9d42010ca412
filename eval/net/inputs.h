// The inputs that only the net has: pieces on squares, and who attacks whom.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "eval/attack_map.h"
#include "eval/net/net.h"

namespace quatro {

// By seat and square: the square as that seat sees it, from 0 to kSquareCount - 1.
inline constexpr auto kSquareViews = [] {
  PerSeat<std::array<uint8_t, Square::kCount>> views{};
  for (const Seat seat : kSeats) {
    const auto ahead = static_cast<Heading>(seat);
    for (int index = 0; index < Square::kCount; ++index) {
      const Square square(index);
      if (!square.is_inside()) continue;
      views[seat][index] =
          (LineAlong(ahead, square) - 1) * kBoardSize + LineAlong(Turned(ahead), square) - 1;
    }
  }
  return views;
}();

inline int SquareInput(Piece piece, Square square) {
  return kSquareInputs + piece.kind() * kSquareCount + kSquareViews[piece.owner()][square.index()];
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
