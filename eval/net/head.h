#pragma once

#include <array>
#include <bit>

#include "engine/seat.h"
#include "eval/net/accumulator.h"
#include "eval/net/net.h"

namespace quatro {

// The net from the accumulators on, laid out for the processor.
template <int kWidth>
class NetHead {
 public:
  // The vector after the last input's is the biases.
  explicit NetHead(const Net& net) : biases_(Accumulator<kWidth>::Of(net.values, kNetInputCount)) {
    assert(net.width == kWidth);
    for (int unit = 0; unit < Net::kHidden; ++unit) {
      const auto set = [unit](Units& units, int32_t value) {
        units[unit / kInt32Lanes][unit % kInt32Lanes] = value;
      };
      const int16_t* weight = &net.values[net.hidden_weights() + unit * net.head_inputs()];
      for (auto& of_seat : hidden_weights_) {
        for (Units& of_pair : of_seat) {
          set(of_pair, std::bit_cast<int32_t>(std::array{weight[0], weight[1]}));
          weight += 2;
        }
      }
      set(hidden_biases_, net.values[net.hidden_biases() + unit] * (1 << kActivationBits));
      set(outputs_, static_cast<uint16_t>(net.values[net.outputs() + unit]));
    }
  }

  // What to add to the strength of each of `seats`. The accumulators are without the biases.
  PerSeat<int> Corrections(const PerSeat<Accumulator<kWidth>>& accumulators, SeatSet seats) const {
    PerSeat<Pairs> activations{};
    for (const Seat seat : seats) activations[seat] = Activate(accumulators[seat]);

    PerSeat<Units> sums = {hidden_biases_, hidden_biases_, hidden_biases_, hidden_biases_};
    for (int pair = 0; pair < kPairs; ++pair) {
#pragma GCC unroll 4
      for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const Int32Lanes both = Int32Lanes{} + activations[seat][pair];
#pragma GCC unroll 4
        for (Seat reader = 0; reader < kSeatCount; ++reader) {
          const Units& weights = hidden_weights_[SeatsBetween(reader, seat)][pair];
#pragma GCC unroll 4
          for (int i = 0; i < kUnitRegisters; ++i) {
            sums[reader][i] += MultiplyAddPairs(both, weights[i]);
          }
        }
      }
    }
    PerSeat<int> corrections;
#pragma GCC unroll 4
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
      corrections[seat] = seats.contains(seat) ? Output(sums[seat]) : 0;
    }
    return corrections;
  }

 private:
  static constexpr int kActivationBits = 12;  // An activation of 1 is 1 << this.
  static constexpr int kPairs = kWidth / 4;
  static constexpr int kUnitRegisters = Net::kHidden / kInt32Lanes;
  using Pairs = std::array<int32_t, kPairs>;
  using Units = std::array<Int32Lanes, kUnitRegisters>;

  Pairs Activate(Accumulator<kWidth> accumulator) const {
    constexpr int kHalf = Accumulator<kWidth>::kRegisters / 2;
    accumulator.Add(biases_);
    // Eight bits of each factor, so that the product fits its lane.
    static_assert(Net::kOne == 1 << 10);
    const auto factor = [&](int i) {
      return Uint16Lanes(ClampLanes(Int16Lanes(accumulator.lanes[i]), int16_t{Net::kOne - 1})) >> 2;
    };
    std::array<Uint16Lanes, kHalf> products;
    for (int i = 0; i < kHalf; ++i) {
      products[i] = factor(i) * factor(i + kHalf) >> (16 - kActivationBits);
    }
    return std::bit_cast<Pairs>(products);
  }

  int Output(const Units& sums) const {
    Int32Lanes products{};
#pragma GCC unroll 4
    for (int i = 0; i < kUnitRegisters; ++i) {
      const Int32Lanes hidden = ClampLanes(sums[i] >> kActivationBits, Net::kLargestHidden);
      products += MultiplyAddPairs(hidden, outputs_[i]);
    }
    return SumOfLanes(products) / Net::kOne;
  }

  Accumulator<kWidth> biases_;
  // By the seats from the reader to the one who is read, and by pair of activations.
  PerSeat<std::array<Units, kPairs>> hidden_weights_{};
  Units hidden_biases_{};
  Units outputs_{};
};

}  // namespace quatro
