#pragma once

#include <cassert>
#include <cstdint>

#include "eval/shares.h"

namespace quatro {

// Shares in one word, or none. The last seat's is what the others leave.
class PackedShares {
 public:
  PackedShares() = default;
  explicit PackedShares(uint64_t bits) : bits_(bits) {}
  explicit PackedShares(const Shares& shares) : bits_(1) {
    assert(shares[0] + shares[1] + shares[2] + shares[3] == kShareTotal);
    for (const Seat seat : {0, 1, 2}) bits_ = bits_ << kBits | shares[seat];
  }

  uint64_t bits() const { return bits_; }
  bool empty() const { return bits_ == 0; }
  int of(Seat seat) const {
    return seat < 3 ? Field(seat) : kShareTotal - Field(0) - Field(1) - Field(2);
  }
  Shares Unpack() const { return {of(0), of(1), of(2), of(3)}; }

 private:
  static constexpr int kBits = 21;
  static_assert(kShareTotal < 1 << kBits);

  int Field(Seat seat) const {
    return static_cast<int>((bits_ >> (kBits * (2 - seat))) % (1 << kBits));
  }

  uint64_t bits_ = 0;
};

}  // namespace quatro
