// Slides and leaps in AVX2. portable/rays.h is its twin, and says plainly what each function does.
#pragma once

#include <immintrin.h>

#include <cstddef>
#include <cstdint>

#include "engine/board/geometry.h"
#include "engine/board/vector_rays.h"

namespace quatro {
namespace avx2 {

inline __m128i Load(const void* aligned) {
  return _mm_load_si128(static_cast<const __m128i*>(aligned));
}

}  // namespace avx2

[[gnu::always_inline]] inline Move* WriteLeaps(Move* out, const Leaps& leaps,
                                               const Bitboard& targets) {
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
                   _mm_shuffle_epi8(moves, avx2::Load(&vector_rays::kPackings[kept])));
  return out + _mm_popcnt_u64(kept);
}

}  // namespace quatro
