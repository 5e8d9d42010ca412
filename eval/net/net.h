// An NNUE (efficiently updatable neural net) that corrects the sum of the terms.
//
// Each input has a vector, and a seat's vectors add up to its accumulator. Its halves, clipped and
// multiplied, are its activations. A head reads all four seats' activations, its own first, and
// gives its correction. Every seat has the same weights, so a quarter turn changes nothing.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/seat.h"
#include "eval/terms.h"

namespace quatro {

inline constexpr int kSquareCount = kBoardSize * kBoardSize;

// The inputs are the terms' weights, and then these, which the linear sum does without.
inline constexpr auto kNetOnlyInputs = std::to_array<TermShape>({
    {"squares", kKindCount, kSquareCount},  // As the owner sees the board.
    {"attacked", kKindCount, 6},  // 2 x (seats to the attacker - 1) + 1 if the piece is guarded.
    {"siege", 1, 9},              // 3 x (seats to the king - 1) + attacked squares next to it - 1.
});
inline constexpr int kSquareInputs = kWeightCount;
inline constexpr int kAttackedInputs = kSquareInputs + kNetOnlyInputs[0].size();
inline constexpr int kSiegeInputs = kAttackedInputs + kNetOnlyInputs[1].size();
inline constexpr int kNetInputCount = kSiegeInputs + kNetOnlyInputs[2].size();

struct Net {
  static constexpr int kWidth = 32;  // Of an accumulator.
  static constexpr int kActivations = kWidth / 2;
  static constexpr int kHeadInputs = kSeatCount * kActivations;
  static constexpr int kHidden = 16;

  // What stands for 1 in every weight but the outputs', which are in units of strength.
  static constexpr int kOne = 1024;
  // These keep the head's sums within 32 bits.
  static constexpr int kLargestWeight = 4 * kOne;
  static constexpr int kLargestHidden = 8 * kOne;

  // Where each layer starts in `values`. Each input's weights stand together, as do each hidden
  // unit's.
  static constexpr int kBiases = kNetInputCount * kWidth;
  static constexpr int kHiddenWeights = kBiases + kWidth;
  static constexpr int kHiddenBiases = kHiddenWeights + kHidden * kHeadInputs;
  static constexpr int kOutputs = kHiddenBiases + kHidden;
  static constexpr int kSize = kOutputs + kHidden;

  bool operator==(const Net&) const = default;

  std::vector<int16_t> values = std::vector<int16_t>(kSize);
};

// A run of a net's values, as a weights file names it.
struct NetRow {
  std::string name;
  int start = 0;
  int size = 0;
};

// They cover the net, in its order.
std::span<const NetRow> NetRows();

}  // namespace quatro
