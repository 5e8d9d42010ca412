// 256 bits in one AVX2 register. portable/bits.h is its twin.
#pragma once

#include <immintrin.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace quatro {

class Bits256 {
 public:
  using Words = std::array<uint64_t, 4>;

  static constexpr int kBitsPerFilledLane = 2;

  constexpr Bits256() : vector_{} {}
  constexpr explicit Bits256(__m256i vector) : vector_(vector) {}
  constexpr explicit Bits256(const Words& words)
      : vector_{static_cast<int64_t>(words[0]), static_cast<int64_t>(words[1]),
                static_cast<int64_t>(words[2]), static_cast<int64_t>(words[3])} {}

  __m256i vector() const { return vector_; }
  Words words() const { return std::bit_cast<Words>(vector_); }

  // A bit for each word that is not 0.
  unsigned FilledWords() const {
    const __m256i empty = _mm256_cmpeq_epi64(vector_, _mm256_setzero_si256());
    return 15 ^ _mm256_movemask_pd(_mm256_castsi256_pd(empty));
  }
  // Two bits for each 16-bit lane that is not 0.
  uint32_t FilledLanes() const {
    return ~_mm256_movemask_epi8(_mm256_cmpeq_epi16(vector_, _mm256_setzero_si256()));
  }

  Bits256 And(Bits256 other) const { return Bits256(_mm256_and_si256(vector_, other.vector_)); }
  Bits256 Or(Bits256 other) const { return Bits256(_mm256_or_si256(vector_, other.vector_)); }
  Bits256 Xor(Bits256 other) const { return Bits256(_mm256_xor_si256(vector_, other.vector_)); }
  Bits256 AndNot(Bits256 other) const {
    return Bits256(_mm256_andnot_si256(other.vector_, vector_));
  }
  bool Intersects(Bits256 other) const { return _mm256_testz_si256(vector_, other.vector_) == 0; }

  // Shifts by one bit or one 16-bit lane. What crosses a lane's end is the caller's concern.
  Bits256 BitUp() const { return Bits256(_mm256_slli_epi64(vector_, 1)); }
  Bits256 BitDown() const { return Bits256(_mm256_srli_epi64(vector_, 1)); }
  Bits256 LaneUp() const {
    const __m256i low_half_raised = _mm256_permute2x128_si256(vector_, vector_, 0x08);
    return Bits256(_mm256_alignr_epi8(vector_, low_half_raised, 14));
  }
  Bits256 LaneDown() const {
    const __m256i high_half_lowered = _mm256_permute2x128_si256(vector_, vector_, 0x81);
    return Bits256(_mm256_alignr_epi8(high_half_lowered, vector_, 2));
  }

  // Writes the bytes, with `addend` added to each, to any address.
  void StorePlus(uint8_t addend, void* out) const {
    _mm256_storeu_si256(static_cast<__m256i*>(out),
                        _mm256_add_epi8(vector_, _mm256_set1_epi8(static_cast<char>(addend))));
  }

 private:
  __m256i vector_;
};

// Copies an aligned object by whole registers. Left to itself, a compiler calls memcpy or uses a
// string instruction, whose start-up costs more than the copy.
template <typename T>
void CopyAligned(T& to, const T& from) {
  constexpr size_t kRegisterBytes = 32;
  static_assert(alignof(T) >= kRegisterBytes);
  [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
    (_mm256_store_si256(reinterpret_cast<__m256i*>(&to) + kIndex,
                        _mm256_load_si256(reinterpret_cast<const __m256i*>(&from) + kIndex)),
     ...);
  }
  (std::make_index_sequence<sizeof(T) / kRegisterBytes>());
}

}  // namespace quatro
