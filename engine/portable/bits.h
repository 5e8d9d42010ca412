// 256 bits in four words, for any processor. avx2/bits.h is its twin.
#pragma once

#include <array>
#include <cstdint>

namespace quatro {

class alignas(32) Bits256 {
 public:
  using Words = std::array<uint64_t, 4>;

  constexpr Bits256() = default;
  constexpr explicit Bits256(const Words& words) : words_(words) {}

  Words words() const { return words_; }

  // A bit for each word that is not 0.
  unsigned FilledWords() const {
    unsigned filled = 0;
    for (int i = 0; i < 4; ++i) filled |= static_cast<unsigned>(words_[i] != 0) << i;
    return filled;
  }

  Bits256 And(const Bits256& other) const {
    return Make([&](int i) { return words_[i] & other.words_[i]; });
  }
  Bits256 Or(const Bits256& other) const {
    return Make([&](int i) { return words_[i] | other.words_[i]; });
  }
  Bits256 Xor(const Bits256& other) const {
    return Make([&](int i) { return words_[i] ^ other.words_[i]; });
  }
  Bits256 AndNot(const Bits256& other) const {
    return Make([&](int i) { return words_[i] & ~other.words_[i]; });
  }
  bool Intersects(const Bits256& other) const {
    const Words both = And(other).words_;
    return (both[0] | both[1] | both[2] | both[3]) != 0;
  }

  // Shifts by one bit or one 16-bit lane. What crosses a lane's end is the caller's concern.
  Bits256 BitUp() const {
    return Make([&](int i) { return words_[i] << 1; });
  }
  Bits256 BitDown() const {
    return Make([&](int i) { return words_[i] >> 1; });
  }
  Bits256 LaneUp() const {
    return Make([&](int i) { return words_[i] << 16 | (i > 0 ? words_[i - 1] >> 48 : 0); });
  }
  Bits256 LaneDown() const {
    return Make([&](int i) { return words_[i] >> 16 | (i < 3 ? words_[i + 1] << 48 : 0); });
  }

 private:
  template <typename WordAt>
  static Bits256 Make(WordAt word_at) {
    return Bits256({word_at(0), word_at(1), word_at(2), word_at(3)});
  }

  Words words_{};
};

template <typename T>
void CopyAligned(T& to, const T& from) {
  to = from;
}

}  // namespace quatro
