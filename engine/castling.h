// Castling, which only four-player chess has.
#pragma once

#include <array>
#include <cstdint>

#include "engine/board/square.h"
#include "engine/seat.h"

namespace quatro {

// The two ends of each seat's home line.
inline constexpr PerSeat<std::array<Square, 2>> kRookHomes = [] {
  PerSeat<std::array<Square, 2>> homes = {{{Square(4, 1), Square(11, 1)}}};
  for (Seat seat = 1; seat < kSeatCount; ++seat) {
    homes[seat] = {homes[seat - 1][0].Turned(), homes[seat - 1][1].Turned()};
  }
  return homes;
}();

// The king's step towards the rook at one end, 0 or 1, of a seat's home line.
constexpr Step CastlingStep(Seat seat, int end) {
  const Step span = kRookHomes[seat][end] - kRookHomes[seat][1 - end];
  return {span.files / 7, span.ranks / 7};
}

// Which rooks may still castle.
class CastlingRights {
 public:
  constexpr unsigned bits() const { return bits_; }
  constexpr bool any() const { return bits_ != 0; }
  constexpr bool any(Seat seat) const { return (bits_ & 3U << 2 * seat) != 0; }
  constexpr bool has(Seat seat, int end) const { return (bits_ & Bit(seat, end)) != 0; }

  constexpr void Grant(Seat seat, int end) { bits_ |= Bit(seat, end); }
  constexpr void Revoke(Seat seat) { bits_ &= ~(3U << 2 * seat); }
  // For a square that a piece leaves or lands on.
  constexpr void RevokeAt(Square square) { bits_ &= ~kBitAt[square.index()]; }

 private:
  static constexpr unsigned Bit(Seat seat, int end) { return 1U << (2 * seat + end); }

  static constexpr std::array<uint8_t, Square::kCount> kBitAt = [] {
    std::array<uint8_t, Square::kCount> bits{};
    for (int right = 0; right < 2 * kSeatCount; ++right) {
      bits[kRookHomes[right / 2][right % 2].index()] = 1U << right;
    }
    return bits;
  }();

  uint8_t bits_ = 0;
};

}  // namespace quatro
