// The inputs that only the net has: pieces on squares, who attacks whom, and who nears a king.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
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

// `between` is the seats from the ring's owner to the attacker, less one.
template <typename Tally>
void CountRing(const Bitboard& ring, const SeatAttacks& attacker, int between, Tally& tally) {
  if (!ring.Intersects(attacker.all)) return;
  tally.AddInput(kRingInputs + 9 * between + std::min((ring & attacker.all).size(), 9) - 1);
  unsigned kinds = 0;
#pragma GCC unroll 11
  for (int kind = 0; kind < kKing; ++kind) {
    kinds |= unsigned{attacker.by_kind[kind].Intersects(ring)} << kind;
  }
  for (; kinds != 0; kinds &= kinds - 1) {
    tally.AddInput(kRingAttackerInputs + 3 * std::countr_zero(kinds) + between);
  }
}

template <typename Tally>
void CountContacts(const AttackMap& map, Seat seat, Tally& tally) {
  const Position& position = map.position();
  const Bitboard guarded = map.Guarded(seat);
  const Bitboard exposed = position.pieces(seat) - (map.pawns() & guarded);
  const Bitboard ring = map.zone(seat).Neighbours() & position.rules().board;
  for (const Seat enemy : position.alive() - position.SideOf(seat)) {
    const int between = SeatsBetween(seat, enemy) - 1;
    if (const Bitboard attacked = exposed & map.coverage(enemy).all; !attacked.empty()) {
      for (const Square square : SquareList(attacked)) {
        const Kind kind = position.at(square).kind();
        const int guard = guarded.contains(square) ? 1 : 0;
        const Kind attacker = map.coverage(enemy).LeastAttacker(square);
        tally.AddInput(kAttackedInputs + 6 * kind + 2 * between + guard);
        tally.AddInput(kAttackedByInputs + 2 * (kKindCount * kind + attacker) + guard);
      }
    }
    if (const Bitboard besieged = map.zone(enemy) & map.coverage(seat).all; !besieged.empty()) {
      tally.AddInput(kSiegeInputs + 3 * between + std::min(besieged.size(), 3) - 1);
    }
    CountRing(ring, map.coverage(enemy), between, tally);
  }
}

}  // namespace quatro
