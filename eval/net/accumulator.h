#pragma once

#include <array>
#include <cstring>

#include "eval/net/lanes.h"
#include "eval/net/net.h"

namespace quatro {

// A sum of inputs' vectors. It wraps round, so that taking one away always undoes adding it.
struct alignas(64) Accumulator {
  static constexpr int kRegisters = Net::kWidth / kInt16Lanes;

  // The vector of one input. That after the last is the biases.
  static Accumulator Of(const Net& net, int input) {
    Accumulator vector;
    std::memcpy(vector.lanes.data(), &net.values[input * Net::kWidth], sizeof(vector.lanes));
    return vector;
  }

  void Add(const Accumulator& other, int count = 1) {
#pragma GCC unroll 4
    for (int i = 0; i < kRegisters; ++i) lanes[i] += other.lanes[i] * static_cast<uint16_t>(count);
  }

  std::array<Uint16Lanes, kRegisters> lanes{};
};

}  // namespace quatro
