#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <string>

#include "engine/board/square.h"
#include "engine/piece.h"

namespace quatro {

// A move in 16 bits: the origin in the low byte, the destination in the high one. Castling is the
// king's move, and en passant the pawn's.
//
// That leaves no bits for a promotion, so its origin byte names one of the 60 border cells
// instead: one for each of the 11 kinds and the 5 steps that can carry a pawn outwards. The four
// cells left over are for a one-point queen. For its fifth step, along a file, it has the cell of
// an ordinary queen, which no pawn becomes in the middle of a file.
class Move {
 public:
  // Left uninitialised, so that a long list costs nothing to make. `Move{}` is None().
  Move() = default;
  constexpr Move(Square from, Square to) : Move(from.index() | to.index() << 8) {}

  static constexpr Move None() { return Move(0); }
  static constexpr Move Resign() { return Move(1 << 8); }
  // Gives the turn away, to ask what is threatened. No rule allows it.
  static constexpr Move Pass() { return Move(2 << 8); }
  static constexpr Move FromBits(int bits) { return Move(bits); }
  static constexpr Move Promotion(Square from, Square to, Kind kind) {
    assert(kind < kKing);
    return {BorderCell(1 + ArrivalBy(from, to) * kKing + kind), to};
  }
  static constexpr Move OnePointPromotion(Square from, Square to) {
    const int arrival = ArrivalBy(from, to);
    return {BorderCell(arrival == 0 ? 1 : kOrdinaryCodes + arrival), to};
  }

  constexpr uint16_t bits() const { return bits_; }
  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr Square to() const { return Square(bits_ >> 8); }
  [[gnu::always_inline]] constexpr Square from() const {
    if (!is_promotion()) [[likely]] {
      return Square(bits_ & 255);
    }
    const int code = promotion_code();
    return to() - Arrival(to(), code > kOrdinaryCodes ? code - kOrdinaryCodes : (code - 1) / kKing);
  }
  constexpr bool is_promotion() const { return promotion_code() != 0; }
  constexpr Kind promotion() const {
    const int code = promotion_code();
    return code > kOrdinaryCodes ? kQueen : static_cast<Kind>((code - 1) % kKing);
  }
  constexpr bool is_one_point_promotion() const {
    const bool in_the_middle = to().rank() == 7 || to().rank() == 8;
    return promotion_code() > kOrdinaryCodes || (promotion_code() == 1 && in_the_middle);
  }

  constexpr bool operator==(const Move&) const = default;

  // "a5a7", "d13d14c", "k7k8d", "resign", "0000" or "(none)".
  std::string ToString() const;

 private:
  static constexpr int kArrivals = 5;
  static constexpr int kOrdinaryCodes = kArrivals * kKing;

  constexpr explicit Move(int bits) : bits_(static_cast<uint16_t>(bits)) {}

  static constexpr Step Arrival(Square to, int arrival) {
    const int files = to.file() > kBoardSize / 2 ? 1 : -1;
    const int ranks = to.rank() > kBoardSize / 2 ? 1 : -1;
    const std::array<Step, kArrivals> steps = {
        {{0, ranks}, {files, 0}, {files, ranks}, {-files, ranks}, {files, -ranks}}};
    return steps[arrival];
  }

  static constexpr int ArrivalBy(Square from, Square to) {
    int arrival = 0;
    while (arrival < kArrivals - 1 && Arrival(to, arrival) != to - from) ++arrival;
    return arrival;
  }

  // Numbers the border cells from 0. Inner cells get 0 too.
  static constexpr std::array<uint8_t, Square::kCount> kBorderNumbers = [] {
    std::array<uint8_t, Square::kCount> numbers{};
    uint8_t next = 0;
    for (int index = 0; index < Square::kCount; ++index) {
      if (!Square(index).is_inside()) numbers[index] = next++;
    }
    return numbers;
  }();

  static constexpr Square BorderCell(int number) {
    if (number < 16) return Square(number);
    if (number >= 44) return Square(number - 44, 15);
    return {number % 2 * 15, number / 2 - 7};
  }

  constexpr int promotion_code() const { return kBorderNumbers[bits_ & 255]; }

  uint16_t bits_;
};

// For a promotion: 'Q', 'C', 'D' and so on.
constexpr char PromotionLetter(Move move) {
  return move.is_one_point_promotion() ? kOnePointQueenLetter : KindLetter(move.promotion());
}

}  // namespace quatro
