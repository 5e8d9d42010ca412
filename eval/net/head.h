#pragma once

#include <array>

#include "engine/seat.h"
#include "eval/net/accumulator.h"

namespace quatro {

// The net from the accumulators on, laid out for the processor.
class NetHead {
 public:
  explicit NetHead(const Net& net);

  // What to add to each living seat's strength. The accumulators are without the biases.
  PerSeat<int> Corrections(const PerSeat<Accumulator>& accumulators, SeatSet alive) const;

 private:
  static constexpr int kPairs = Net::kActivations / 2;
  using Pairs = std::array<int32_t, kPairs>;
  using Units = std::array<Int32Lanes, Net::kHidden / kInt32Lanes>;

  Pairs Activate(Accumulator accumulator) const;
  int Output(const Units& sums) const;

  Accumulator biases_;
  // By the seats from the reader to the one who is read, and by pair of activations.
  PerSeat<std::array<Units, kPairs>> hidden_weights_{};
  Units hidden_biases_{};
  Units outputs_{};
};

}  // namespace quatro
