// 256 bits in two registers of WebAssembly, NEON or SSE4. avx2/bits.h is its twin.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "engine/simd128/vector.h"

namespace quatro {

class alignas(32) Bits256 {
 public:
  using Words = std::array<uint64_t, 4>;

  static constexpr int kBitsPerFilledLane = 1;

  constexpr Bits256() : low_{}, high_{} {}
  constexpr explicit Bits256(const Words& words)
      : low_{words[0], words[1]}, high_{words[2], words[3]} {}

  simd128::Bytes low_bytes() const { return std::bit_cast<simd128::Bytes>(low_); }
  simd128::Bytes high_bytes() const { return std::bit_cast<simd128::Bytes>(high_); }
  Words words() const { return {low_[0], low_[1], high_[0], high_[1]}; }

  // A bit for each word that is not 0.
  unsigned FilledWords() const {
    const auto halve = [](simd128::Bytes bytes) {
      return simd128::Narrow(AsLanes(bytes), Lanes{});
    };
    return simd128::FilledBytes(halve(halve(ByteForEachLane())));
  }
  // A bit for each 16-bit lane that is not 0.
  uint32_t FilledLanes() const { return simd128::FilledBytes(ByteForEachLane()); }

  Bits256 And(const Bits256& other) const { return {low_ & other.low_, high_ & other.high_}; }
  Bits256 Or(const Bits256& other) const { return {low_ | other.low_, high_ | other.high_}; }
  Bits256 Xor(const Bits256& other) const { return {low_ ^ other.low_, high_ ^ other.high_}; }
  Bits256 AndNot(const Bits256& other) const { return {low_ & ~other.low_, high_ & ~other.high_}; }
  bool Intersects(const Bits256& other) const {
    return simd128::Any((low_ & other.low_) | (high_ & other.high_));
  }

  // Shifts by one bit or one 16-bit lane. What crosses a lane's end is the caller's concern.
  Bits256 BitUp() const { return {low_ << 1, high_ << 1}; }
  Bits256 BitDown() const { return {low_ >> 1, high_ >> 1}; }
  Bits256 LaneUp() const { return {LanesFrom<7>(Half{}, low_), LanesFrom<7>(low_, high_)}; }
  Bits256 LaneDown() const { return {LanesFrom<1>(low_, high_), LanesFrom<1>(high_, Half{})}; }

  // Writes the bytes, with `addend` added to each, to any address.
  void StorePlus(uint8_t addend, void* out) const {
    const simd128::Bytes low = low_bytes() + addend;
    const simd128::Bytes high = high_bytes() + addend;
    std::memcpy(out, &low, sizeof(low));
    std::memcpy(static_cast<char*>(out) + sizeof(low), &high, sizeof(high));
  }

 private:
  using Half = simd128::WordPair;
  using Lanes = simd128::Lanes;

  Bits256(Half low, Half high) : low_(low), high_(high) {}

  static Lanes AsLanes(auto vector) { return std::bit_cast<Lanes>(vector); }

  // Eight lanes in a row, of the sixteen.
  template <int kFirst>
  static Half LanesFrom(Half low, Half high) {
    return std::bit_cast<Half>(
        __builtin_shufflevector(AsLanes(low), AsLanes(high), kFirst, kFirst + 1, kFirst + 2,
                                kFirst + 3, kFirst + 4, kFirst + 5, kFirst + 6, kFirst + 7));
  }

  simd128::Bytes ByteForEachLane() const { return simd128::Narrow(AsLanes(low_), AsLanes(high_)); }

  Half low_;
  Half high_;
};

// Copies an aligned object by whole registers. WebAssembly's own copy is a call to its host.
template <typename T>
void CopyAligned(T& to, const T& from) {
  using Register [[gnu::vector_size(16), gnu::may_alias]] = uint64_t;
  static_assert(alignof(T) >= sizeof(Register));
  [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
    ((reinterpret_cast<Register*>(&to)[kIndex] = reinterpret_cast<const Register*>(&from)[kIndex]),
     ...);
  }
  (std::make_index_sequence<sizeof(T) / sizeof(simd128::Bytes)>());
}

}  // namespace quatro
