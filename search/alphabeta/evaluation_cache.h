#pragma once

#include <array>
#include <cstdint>

#include "eval/shares.h"

namespace quatro {

// One thread's latest evaluations. Leaves do not use the shared table, which lies in main memory;
// this is small enough to stay in the processor's cache.
class EvaluationCache {
 public:
  template <typename Compute>
  Score Get(uint64_t key, Compute compute) {
    uint64_t& slot = slots_[key % slots_.size()];
    if ((slot ^ key) >> kScoreBits != 0) {
      slot = key >> kScoreBits << kScoreBits | static_cast<uint16_t>(compute());
    }
    return static_cast<int16_t>(slot);
  }

 private:
  static constexpr int kScoreBits = 16;

  std::array<uint64_t, 1 << 15> slots_{};
};

}  // namespace quatro
