// 128 bits in the compilers' own vector type, and the four operations that it has no operator for.
#pragma once

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#else
#include <smmintrin.h>
#endif

#include <bit>
#include <cstdint>

namespace quatro::simd128 {

using Bytes [[gnu::vector_size(16)]] = uint8_t;
using Lanes [[gnu::vector_size(16)]] = uint16_t;
using WordPair [[gnu::vector_size(16)]] = uint64_t;

// Any:         whether a bit is set.
// Narrow:      a byte for each lane of the two, which is 0 only if the lane is.
// FilledBytes: a bit for each byte that is not 0.
// Pick:        the bytes of a table of 16, or of 32, at these places, which must lie in it.

#if defined(__wasm_simd128__)

inline v128_t Native(auto vector) { return std::bit_cast<v128_t>(vector); }

inline bool Any(WordPair bits) { return wasm_v128_any_true(Native(bits)); }

inline Bytes Narrow(Lanes low, Lanes high) {
  return std::bit_cast<Bytes>(wasm_i8x16_narrow_i16x8(Native(low), Native(high)));
}

inline unsigned FilledBytes(Bytes bytes) { return 0xFFFF ^ wasm_i8x16_bitmask(Native(bytes == 0)); }

inline Bytes Pick(Bytes table, Bytes places) {
  return std::bit_cast<Bytes>(wasm_i8x16_swizzle(Native(table), Native(places)));
}

// A place past 15 gives 0.
inline Bytes Pick(Bytes low, Bytes high, Bytes places) {
  return Pick(low, places) | Pick(high, places - 16);
}

#elif defined(__ARM_NEON)

inline bool Any(WordPair bits) { return vmaxvq_u32(std::bit_cast<uint32x4_t>(bits)) != 0; }

inline Bytes Narrow(Lanes low, Lanes high) { return vqmovn_high_u16(vqmovn_u16(low), high); }

inline unsigned FilledBytes(Bytes bytes) {
  constexpr Bytes kPlaceValues = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const Bytes values = vtstq_u8(bytes, bytes) & kPlaceValues;
  return vaddvq_u16(std::bit_cast<Lanes>(vzip1q_u8(values, vextq_u8(values, values, 8))));
}

inline Bytes Pick(Bytes table, Bytes places) { return vqtbl1q_u8(table, places); }

inline Bytes Pick(Bytes low, Bytes high, Bytes places) {
  return vqtbl2q_u8(uint8x16x2_t{{low, high}}, places);
}

#else

inline __m128i Native(auto vector) { return std::bit_cast<__m128i>(vector); }

inline bool Any(WordPair bits) { return _mm_testz_si128(Native(bits), Native(bits)) == 0; }

inline Bytes Narrow(Lanes low, Lanes high) {
  return std::bit_cast<Bytes>(_mm_packs_epi16(Native(low), Native(high)));
}

inline unsigned FilledBytes(Bytes bytes) { return 0xFFFF ^ _mm_movemask_epi8(Native(bytes == 0)); }

inline Bytes Pick(Bytes table, Bytes places) {
  return std::bit_cast<Bytes>(_mm_shuffle_epi8(Native(table), Native(places)));
}

// A place past 127 gives 0, and of any other only four bits count.
inline Bytes Pick(Bytes low, Bytes high, Bytes places) {
  return Pick(low, places + 112) | Pick(high, places - 16);
}

#endif

}  // namespace quatro::simd128
