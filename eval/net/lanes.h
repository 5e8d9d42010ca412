// The net's arithmetic, in the compilers' vectors. Only one operation differs between back ends.
#pragma once

#include <bit>
#include <cstdint>

#include "engine/board/backend.h"

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace quatro {

#ifdef QUATRO_AVX2
inline constexpr int kLanesBytes = 32;
#else
inline constexpr int kLanesBytes = 16;
#endif

using Int16Lanes = int16_t __attribute__((vector_size(kLanesBytes)));
using Uint16Lanes = uint16_t __attribute__((vector_size(kLanesBytes)));
using Int32Lanes = int32_t __attribute__((vector_size(kLanesBytes)));
inline constexpr int kInt16Lanes = kLanesBytes / 2;
inline constexpr int kInt32Lanes = kLanesBytes / 4;

template <typename Lanes, typename Number>
Lanes ClampLanes(Lanes lanes, Number most) {
  lanes = lanes > 0 ? lanes : Lanes{};
  return lanes < most ? lanes : Lanes{} + most;
}

// Joins all lanes by an operation on vectors, in whose results the order must make no difference.
template <typename Join>
int FoldLanes(Int32Lanes lanes, Join join) {
  using Four = int32_t __attribute__((vector_size(16)));
  Four four = __builtin_shufflevector(lanes, lanes, 0, 1, 2, 3);
#ifdef QUATRO_AVX2
  four = join(four, Four(__builtin_shufflevector(lanes, lanes, 4, 5, 6, 7)));
#endif
  four = join(four, Four(__builtin_shufflevector(four, four, 2, 3, 0, 1)));
  return join(four, Four(__builtin_shufflevector(four, four, 1, 0, 3, 2)))[0];
}

inline int SumOfLanes(Int32Lanes lanes) {
  return FoldLanes(lanes, [](auto a, auto b) { return a + b; });
}

// Each lane of both holds two 16-bit numbers, of which those of `a` are not negative. Multiplies
// them, and adds each pair of products.
inline Int32Lanes MultiplyAddPairs(Int32Lanes a, Int32Lanes b) {
#if defined(QUATRO_AVX2)
  return Int32Lanes(_mm256_madd_epi16(__m256i(a), __m256i(b)));
#elif defined(__SSE2__) && !defined(QUATRO_PORTABLE)
  return Int32Lanes(_mm_madd_epi16(__m128i(a), __m128i(b)));
#elif defined(__wasm_simd128__) && !defined(QUATRO_PORTABLE)
  return wasm_i32x4_dot_i16x8(a, b);
#else
  static_assert(std::endian::native == std::endian::little);
  return (a & 0xFFFF) * (((b & 0xFFFF) ^ 0x8000) - 0x8000) + (a >> 16) * (b >> 16);
#endif
}

}  // namespace quatro
