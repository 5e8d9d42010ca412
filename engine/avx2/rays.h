// Slides and leaps in AVX2. portable/rays.h is its twin, and says plainly what each function does.
#pragma once

#include <immintrin.h>

#include <array>
#include <cstdint>

#include "engine/board/geometry.h"

namespace quatro {
namespace avx2 {

// A line's cells as one word. A rank is a lane already; any other line has one cell in each lane,
// and comes out with two bits for each.
template <Axis kAxis>
struct LineWord {
  static constexpr int kWidth = kAxis == kAlongRank ? 1 : 2;

  static int Place(Square square) { return kAxis == kAlongRank ? square.file() : square.rank(); }

  static uint32_t Of(const Mask& mask, Square square) {
    if (kAxis == kAlongRank) return mask.Rank(square.rank());
    const __m256i cells = (mask & LineThrough(square, kAxis)).bits().vector();
    return ~_mm256_movemask_epi8(_mm256_cmpeq_epi16(cells, _mm256_setzero_si256()));
  }

  // The number of clear cells next to `square`. The border ends both runs.
  static int ClearAbove(uint32_t word, Square square) {
    return static_cast<int>(_tzcnt_u32(word >> (kWidth * (Place(square) + 1))) / kWidth);
  }
  static int ClearBelow(uint32_t word, Square square) {
    return static_cast<int>(_lzcnt_u32(word << (32 - kWidth * Place(square))) / kWidth);
  }
};

// By axis and by the length of the downward run: what to add to a move that stays where it is.
struct alignas(32) SlideOffsets {
  std::array<uint16_t, 16> offsets{};
};
inline constexpr auto kSlideOffsets = [] {
  std::array<std::array<SlideOffsets, kBoardSize>, 4> table;
  for (int axis = 0; axis < 4; ++axis) {
    for (int down = 0; down < kBoardSize; ++down) {
      for (int i = 0; i < 16; ++i) {
        const int distance = i < down ? i - down : i - down + 1;
        table[axis][down].offsets[i] = distance * kAxisSteps[axis].offset() * 256;
      }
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
  std::array<Mask, 17> masks;
  Bits256::Words words{};
  for (int rank = 0; rank < 16; ++rank) {
    words[rank / 4] |= uint64_t{0xFFFF} << (rank % 4 * 16);
    masks[rank + 1] = Mask(Bits256(words));
  }
  return masks;
}();
inline constexpr auto kFilesBefore = [] {
  std::array<Mask, 17> masks;
  for (int file = 0; file <= 16; ++file) {
    const uint64_t word = ((uint64_t{1} << file) - 1) * 0x0001000100010001;
    masks[file] = Mask(Bits256(Bits256::Words{word, word, word, word}));
  }
  return masks;
}();

inline __m128i Load(const void* aligned) {
  return _mm_load_si128(static_cast<const __m128i*>(aligned));
}

}  // namespace avx2

template <Axis kAxis>
[[gnu::always_inline]] inline Mask AttacksAlong(Square from, const Mask& blockers) {
  using Word = avx2::LineWord<kAxis>;
  const uint32_t blocked = Word::Of(blockers, from);
  const uint32_t below = (1U << (Word::kWidth * Word::Place(from))) - 1;
  const unsigned lowest = (31 ^ _lzcnt_u32(blocked & below)) / Word::kWidth;
  const unsigned highest = _tzcnt_u32(blocked & ~below << Word::kWidth) / Word::kWidth;
  const auto& before = kAxis == kAlongRank ? avx2::kFilesBefore : avx2::kRanksBefore;
  return LineThrough(from, kAxis) & (before[highest + 1] - before[lowest]);
}

template <Axis kAxis>
[[gnu::always_inline]] inline Move* WriteSlides(Move* out, Square from, const Mask& closed,
                                                const Mask& prey) {
  using Word = avx2::LineWord<kAxis>;
  const uint32_t shut = Word::Of(closed, from);
  const uint32_t taken = Word::Of(prey, from);
  // The cell behind a man who can be taken is as good as closed.
  const int down = Word::ClearBelow(shut | taken >> Word::kWidth, from);
  const int up = Word::ClearAbove(shut | taken << Word::kWidth, from);

  const __m256i stay = _mm256_set1_epi8(static_cast<char>(from.index()));
  const __m256i offsets =
      _mm256_load_si256(reinterpret_cast<const __m256i*>(&avx2::kSlideOffsets[kAxis][down]));
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(out), _mm256_add_epi16(stay, offsets));
  return out + down + up;
}

[[gnu::always_inline]] inline Move* WriteLeaps(Move* out, const Leaps& leaps, const Mask& targets) {
  // Look each destination's bit up in `targets`: first its byte, from either half, then the bit.
  // The origins go through the same steps, and are ignored.
  const __m128i moves = avx2::Load(&leaps);
  const __m256i open = targets.bits().vector();
  const __m128i byte_index = _mm_and_si128(_mm_srli_epi16(moves, 3), _mm_set1_epi8(15));
  const __m128i bytes =
      _mm_blendv_epi8(_mm_shuffle_epi8(_mm256_castsi256_si128(open), byte_index),
                      _mm_shuffle_epi8(_mm256_extracti128_si256(open, 1), byte_index), moves);
  const __m128i powers_of_two = _mm_set1_epi64x(static_cast<int64_t>(0x8040201008040201));
  const __m128i bits = _mm_shuffle_epi8(powers_of_two, _mm_and_si128(moves, _mm_set1_epi8(7)));
  const __m128i found = _mm_cmpeq_epi8(_mm_and_si128(bytes, bits), bits);
  const size_t kept =
      static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(found, _mm_setzero_si128())));

  _mm_storeu_si128(reinterpret_cast<__m128i*>(out),
                   _mm_shuffle_epi8(moves, avx2::Load(&avx2::kPackings[kept])));
  return out + _mm_popcnt_u64(kept);
}

}  // namespace quatro
