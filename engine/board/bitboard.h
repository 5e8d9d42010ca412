#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "engine/board/backend.h"
#include "engine/board/square.h"

#if defined(QUATRO_AVX2)
#include "engine/avx2/bits.h"
#elif defined(QUATRO_SIMD128)
#include "engine/simd128/bits.h"
#else
#include "engine/portable/bits.h"
#endif

namespace quatro {

// A set of squares: a bit for each cell of the 16x16 grid, so that a rank is a 16-bit lane.
class Bitboard {
 public:
  constexpr Bitboard() = default;
  constexpr explicit Bitboard(const Bits256& bits) : bits_(bits) {}

  static const Bitboard& Of(Square square);

  // The cells, border included, that pass a test. For building tables.
  template <typename Predicate>
  static constexpr Bitboard Where(Predicate passes) {
    Bits256::Words words{};
    for (int index = 0; index < Square::kCount; ++index) {
      if (passes(Square(index))) words[index / 64] |= uint64_t{1} << (index % 64);
    }
    return Bitboard(Bits256(words));
  }

  const Bits256& bits() const { return bits_; }
  bool empty() const { return !Intersects(*this); }

  bool Intersects(const Bitboard& other) const { return bits_.Intersects(other.bits_); }
  bool contains(Square square) const { return ((Rank(square.rank()) >> square.file()) & 1) != 0; }

  // One rank's cells, a bit for each file.
  unsigned Rank(int rank) const {
    static_assert(std::endian::native == std::endian::little);
    uint16_t lane = 0;
    std::memcpy(&lane, reinterpret_cast<const char*>(&bits_) + rank * sizeof(lane), sizeof(lane));
    return lane;
  }

  int size() const {
    const Bits256::Words words = bits_.words();
    return std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) +
           std::popcount(words[3]);
  }

  Bitboard operator&(const Bitboard& other) const { return Bitboard(bits_.And(other.bits_)); }
  Bitboard operator|(const Bitboard& other) const { return Bitboard(bits_.Or(other.bits_)); }
  Bitboard operator^(const Bitboard& other) const { return Bitboard(bits_.Xor(other.bits_)); }
  Bitboard operator-(const Bitboard& other) const { return Bitboard(bits_.AndNot(other.bits_)); }
  Bitboard& operator&=(const Bitboard& other) { return *this = *this & other; }
  Bitboard& operator|=(const Bitboard& other) { return *this = *this | other; }
  Bitboard& operator^=(const Bitboard& other) { return *this = *this ^ other; }
  Bitboard& operator-=(const Bitboard& other) { return *this = *this - other; }
  bool operator==(const Bitboard& other) const { return (*this ^ other).empty(); }

  // Every square moved by a king's step. Squares of the board end, at worst, in the border.
  [[gnu::always_inline]] Bitboard Shifted(Step step) const {
    Bits256 bits = bits_;
    if (step.ranks != 0) bits = step.ranks > 0 ? bits.LaneUp() : bits.LaneDown();
    if (step.files != 0) bits = step.files > 0 ? bits.BitUp() : bits.BitDown();
    return Bitboard(bits);
  }

  // The cells that are a king's step from one of these squares.
  Bitboard Neighbours() const {
    const Bitboard beside = Shifted({1, 0}) | Shifted({-1, 0});
    return beside | (beside | *this).Shifted({0, 1}) | (beside | *this).Shifted({0, -1});
  }

  // Visits the squares in rising order. A loop for each word gives each its own branch history.
  template <typename Visit>
  [[gnu::always_inline]] void ForEach(Visit visit) const {
    const Bits256::Words words = bits_.words();
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      for (uint64_t word = words[i]; word != 0; word &= word - 1) {
        visit(Square(i * 64 + std::countr_zero(word)));
      }
    }
  }

  // The lowest square that passes a test, or no square.
  template <typename Predicate>
  Square Find(Predicate passes) const {
    const Bits256::Words words = bits_.words();
    for (int i = 0; i < 4; ++i) {
      for (uint64_t word = words[i]; word != 0; word &= word - 1) {
        const Square square(i * 64 + std::countr_zero(word));
        if (passes(square)) return square;
      }
    }
    return {};
  }

  Square First() const {
    return Find([](Square) { return true; });
  }

 private:
  Bits256 bits_;
};

// A bitboard's squares, for a range-based loop. Better than ForEach() for few squares or a long
// body.
class SquareList {
 public:
  explicit SquareList(const Bitboard& bitboard)
      : words_(bitboard.bits().words()), filled_(bitboard.bits().FilledWords()) {}

  // The list is its own iterator.
  struct End {};
  SquareList begin() const { return *this; }
  static End end() { return {}; }
  bool operator==(End /*end*/) const { return filled_ == 0; }
  Square operator*() const {
    const int i = std::countr_zero(filled_);
    return Square(i * 64 + std::countr_zero(words_[i]));
  }
  void operator++() {
    uint64_t& word = words_[std::countr_zero(filled_)];
    word &= word - 1;
    filled_ &= filled_ - (word == 0 ? 1 : 0);
  }

 private:
  Bits256::Words words_;
  unsigned filled_;
};

extern const std::array<Bitboard, Square::kCount> kSquareMasks;

inline const Bitboard& Bitboard::Of(Square square) { return kSquareMasks[square.index()]; }

}  // namespace quatro
