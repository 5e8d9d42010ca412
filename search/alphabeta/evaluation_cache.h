#pragma once

#include <array>
#include <cstdint>

#include "eval/shares.h"

namespace quatro {

// What a leaf needs to know of its position.
struct StaticEvaluation {
  Score evaluation = 0;
  bool may_capture = false;  // False only if the mover has no capture that could pay.
};

// One thread's latest evaluations. Leaves do not use the transposition table, which lies in main
// memory; this is small enough to stay in the processor's cache.
class EvaluationCache {
 public:
  template <typename Compute>
  StaticEvaluation Get(uint64_t key, Compute compute) {
    uint64_t& slot = slots_[key % slots_.size()];
    if ((slot ^ key) >> kValueBits != 0) {
      const StaticEvaluation evaluated = compute();
      slot = key >> kValueBits << kValueBits | uint64_t{evaluated.may_capture} << 16 |
             static_cast<uint16_t>(evaluated.evaluation);
    }
    return {static_cast<int16_t>(slot), (slot >> 16 & 1) != 0};
  }

 private:
  static constexpr int kValueBits = 17;

  std::array<uint64_t, 1 << 15> slots_{};
};

}  // namespace quatro
