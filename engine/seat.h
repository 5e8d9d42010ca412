#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

namespace quatro {

// A player's place in the order of play, 0 to 3. The letters and names belong to the variant.
using Seat = int;

inline constexpr int kSeatCount = 4;
inline constexpr std::array<Seat, kSeatCount> kSeats = {0, 1, 2, 3};

template <typename T>
using PerSeat = std::array<T, kSeatCount>;

// The seat across the board, which in a team variant is the partner.
constexpr Seat Opposite(Seat seat) { return seat ^ 2; }

// How many seats `to` lies after `from` in the order of play, 0 to 3.
constexpr int SeatsBetween(Seat from, Seat to) { return (to - from) & 3; }

// A set of seats. Iterates in seat order.
class SeatSet {
 public:
  constexpr SeatSet() = default;
  constexpr explicit SeatSet(unsigned bits) : bits_(static_cast<uint8_t>(bits)) {}

  static constexpr SeatSet All() { return SeatSet(15); }
  static constexpr SeatSet Of(Seat seat) { return SeatSet(1U << seat); }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Seat seat) const { return ((bits_ >> seat) & 1) != 0; }
  constexpr void insert(Seat seat) { bits_ |= 1U << seat; }
  constexpr void erase(Seat seat) { bits_ &= ~(1U << seat); }

  // The first member after `seat` in the order of play, coming round to `seat` itself last.
  constexpr Seat After(Seat seat) const {
    assert(!empty());
    return (seat + 1 + std::countr_zero((bits_ * 0x11U) >> (seat + 1))) & 3;
  }
  // The last member before `seat`, likewise.
  constexpr Seat Before(Seat seat) const {
    assert(!empty());
    return (seat + 31 - std::countl_zero(((bits_ * 0x11U) >> seat) & 15)) & 3;
  }

  constexpr SeatSet operator&(SeatSet other) const { return SeatSet(bits_ & other.bits_); }
  constexpr SeatSet operator|(SeatSet other) const { return SeatSet(bits_ | other.bits_); }
  constexpr SeatSet operator-(SeatSet other) const { return SeatSet(bits_ & ~other.bits()); }
  constexpr bool operator==(const SeatSet&) const = default;

  // A set is its own iterator: advancing drops the first member.
  constexpr SeatSet begin() const { return *this; }
  static constexpr SeatSet end() { return {}; }
  constexpr Seat operator*() const { return std::countr_zero(bits()); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

 private:
  uint8_t bits_ = 0;
};

}  // namespace quatro
