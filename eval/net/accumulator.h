#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include "eval/net/lanes.h"

namespace quatro {

// A sum of inputs' vectors. It wraps round, so that taking one away always undoes adding it.
template <int kWidth>
struct alignas(std::min(2 * kWidth, 64)) Accumulator {
  static constexpr int kRegisters = kWidth / kInt16Lanes;

  // The vector of one input, among a net's values.
  static Accumulator Of(std::span<const int16_t> values, int input) {
    Accumulator vector;
    std::memcpy(vector.lanes.data(), &values[input * kWidth], sizeof(vector.lanes));
    return vector;
  }

  void Add(const Accumulator& other, int count = 1) {
#pragma GCC unroll 8
    for (int i = 0; i < kRegisters; ++i) lanes[i] += other.lanes[i] * static_cast<uint16_t>(count);
  }

  std::array<Uint16Lanes, kRegisters> lanes{};
};

}  // namespace quatro
