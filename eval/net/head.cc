#include "eval/net/head.h"

#include <cassert>
#include <cstdlib>

namespace quatro {
namespace {

// An activation of 1 is 1 << kActivationBits.
constexpr int kActivationBits = 12;
static_assert(Net::kOne == 1 << 10, "Activate() shifts by this");

}  // namespace

NetHead::NetHead(const Net& net) : biases_(Accumulator::Of(net, kNetInputCount)) {
  for (int unit = 0; unit < Net::kHidden; ++unit) {
    const auto set = [unit](Units& units, int32_t value) {
      units[unit / kInt32Lanes][unit % kInt32Lanes] = value;
    };
    const int16_t* weight = &net.values[Net::kHiddenWeights + unit * Net::kHeadInputs];
    for (auto& of_seat : hidden_weights_) {
      for (Units& of_pair : of_seat) {
        assert(std::abs(weight[0]) <= Net::kLargestWeight);
        assert(std::abs(weight[1]) <= Net::kLargestWeight);
        set(of_pair, std::bit_cast<int32_t>(std::array{weight[0], weight[1]}));
        weight += 2;
      }
    }
    set(hidden_biases_, net.values[Net::kHiddenBiases + unit] * (1 << kActivationBits));
    set(outputs_, static_cast<uint16_t>(net.values[Net::kOutputs + unit]));
  }
}

inline NetHead::Pairs NetHead::Activate(Accumulator accumulator) const {
  constexpr int kHalf = Accumulator::kRegisters / 2;
  accumulator.Add(biases_);
  // Eight bits of each factor, so that the product fits its lane.
  const auto factor = [&](int i) {
    return Uint16Lanes(ClampLanes(Int16Lanes(accumulator.lanes[i]), int16_t{Net::kOne - 1})) >> 2;
  };
  std::array<Uint16Lanes, kHalf> products;
  for (int i = 0; i < kHalf; ++i) {
    products[i] = factor(i) * factor(i + kHalf) >> (16 - kActivationBits);
  }
  return std::bit_cast<Pairs>(products);
}

inline int NetHead::Output(const Units& sums) const {
  Int32Lanes products{};
#pragma GCC unroll 4
  for (size_t i = 0; i < sums.size(); ++i) {
    const Int32Lanes hidden = ClampLanes(sums[i] >> kActivationBits, Net::kLargestHidden);
    products += MultiplyAddPairs(hidden, outputs_[i]);
  }
  int total = 0;
#pragma GCC unroll 8
  for (int lane = 0; lane < kInt32Lanes; ++lane) total += products[lane];
  return total / Net::kOne;
}

PerSeat<int> NetHead::Corrections(const PerSeat<Accumulator>& accumulators, SeatSet alive) const {
  PerSeat<Pairs> activations{};
  for (const Seat seat : alive) activations[seat] = Activate(accumulators[seat]);

  PerSeat<Units> sums = {hidden_biases_, hidden_biases_, hidden_biases_, hidden_biases_};
  for (int pair = 0; pair < kPairs; ++pair) {
#pragma GCC unroll 4
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
      const Int32Lanes both = Int32Lanes{} + activations[seat][pair];
#pragma GCC unroll 4
      for (Seat reader = 0; reader < kSeatCount; ++reader) {
        const Units& weights = hidden_weights_[SeatsBetween(reader, seat)][pair];
#pragma GCC unroll 4
        for (size_t i = 0; i < weights.size(); ++i) {
          sums[reader][i] += MultiplyAddPairs(both, weights[i]);
        }
      }
    }
  }
  PerSeat<int> corrections;
#pragma GCC unroll 4
  for (Seat seat = 0; seat < kSeatCount; ++seat) {
    corrections[seat] = alive.contains(seat) ? Output(sums[seat]) : 0;
  }
  return corrections;
}

}  // namespace quatro
