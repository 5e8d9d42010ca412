// What the AVX2 and the 128-bit back ends share: all of the slides, and a table for the leaps.
#pragma once

#include <array>
#include <cstdint>

#include "engine/board/geometry.h"

namespace quatro {
namespace vector_rays {

// Of a word that is not 0, which std::countr_zero() would spend a test on.
inline unsigned TrailingZeros(uint32_t word) { return __builtin_ctz(word); }
inline unsigned LeadingZeros(uint32_t word) { return __builtin_clz(word); }

// A line's cells as one word. A rank is a lane already; any other line has one cell in each lane,
// and comes out with one or two bits for each.
template <Axis kAxis>
struct LineWord {
  static constexpr int kWidth = kAxis == kAlongRank ? 1 : Bits256::kBitsPerFilledLane;

  static int Place(Square square) { return kAxis == kAlongRank ? square.file() : square.rank(); }

  static uint32_t Of(const Bitboard& bitboard, Square square) {
    if (kAxis == kAlongRank) return bitboard.Rank(square.rank());
    return (bitboard & LineThrough(square, kAxis)).bits().FilledLanes();
  }

  // The number of clear cells next to `square`. The border ends both runs.
  static int ClearAbove(uint32_t word, Square square) {
    return static_cast<int>(TrailingZeros(word >> (kWidth * (Place(square) + 1))) / kWidth);
  }
  static int ClearBelow(uint32_t word, Square square) {
    return static_cast<int>(LeadingZeros(word << (32 - kWidth * Place(square))) / kWidth);
  }
};

// By axis and by the length of the downward run: what to add to a move that stays where it is.
inline constexpr auto kSlideOffsets = [] {
  std::array<std::array<Bits256, kBoardSize>, 4> table;
  for (int axis = 0; axis < 4; ++axis) {
    for (int down = 0; down < kBoardSize; ++down) {
      Bits256::Words words{};
      for (int i = 0; i < 16; ++i) {
        const int distance = i < down ? i - down : i - down + 1;
        const uint64_t offset = static_cast<uint8_t>(distance * kAxisSteps[axis].offset());
        words[i / 4] |= offset << (i % 4 * 16 + 8);
      }
      table[axis][down] = Bits256(words);
    }
  }
  return table;
}();

// By a byte whose set bits mark moves to keep: the shuffle that packs them together.
struct alignas(16) Packing {
  std::array<uint16_t, 8> byte_pairs{};
};
inline constexpr auto kPackings = [] {
  std::array<Packing, 256> table;
  for (int kept = 0; kept < 256; ++kept) {
    for (int move = 0, place = 0; move < 8; ++move) {
      if ((kept >> move & 1) != 0) table[kept].byte_pairs[place++] = 0x0100 + 0x0202 * move;
    }
  }
  return table;
}();

// The cells whose rank, or file, is less than the index.
inline constexpr auto kRanksBefore = [] {
  std::array<Bitboard, 17> bitboards;
  Bits256::Words words{};
  for (int rank = 0; rank < 16; ++rank) {
    words[rank / 4] |= uint64_t{0xFFFF} << (rank % 4 * 16);
    bitboards[rank + 1] = Bitboard(Bits256(words));
  }
  return bitboards;
}();
inline constexpr auto kFilesBefore = [] {
  std::array<Bitboard, 17> bitboards;
  for (int file = 0; file <= 16; ++file) {
    const uint64_t word = ((uint64_t{1} << file) - 1) * 0x0001000100010001;
    bitboards[file] = Bitboard(Bits256(Bits256::Words{word, word, word, word}));
  }
  return bitboards;
}();

}  // namespace vector_rays

template <Axis kAxis>
[[gnu::always_inline]] inline Bitboard AttacksAlong(Square from, const Bitboard& blockers) {
  using Word = vector_rays::LineWord<kAxis>;
  const uint32_t blocked = Word::Of(blockers, from);
  const uint32_t below = (1U << (Word::kWidth * Word::Place(from))) - 1;
  const unsigned lowest = (31 ^ vector_rays::LeadingZeros(blocked & below)) / Word::kWidth;
  const unsigned highest =
      vector_rays::TrailingZeros(blocked & ~below << Word::kWidth) / Word::kWidth;
  const auto& before = kAxis == kAlongRank ? vector_rays::kFilesBefore : vector_rays::kRanksBefore;
  return LineThrough(from, kAxis) & (before[highest + 1] - before[lowest]);
}

template <Axis kAxis>
[[gnu::always_inline]] inline Move* WriteSlides(Move* out, Square from, const Bitboard& closed,
                                                const Bitboard& prey) {
  using Word = vector_rays::LineWord<kAxis>;
  const uint32_t shut = Word::Of(closed, from);
  const uint32_t taken = Word::Of(prey, from);
  // The cell behind a piece that can be taken is as good as closed.
  const int down = Word::ClearBelow(shut | taken >> Word::kWidth, from);
  const int up = Word::ClearAbove(shut | taken << Word::kWidth, from);
  vector_rays::kSlideOffsets[kAxis][down].StorePlus(from.index(), out);
  return out + down + up;
}

}  // namespace quatro
