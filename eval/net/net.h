// An NNUE (efficiently updatable neural net) that corrects the sum of the terms.
//
// Each input has a vector, and a seat's vectors add up to its accumulator. Its halves, clipped and
// multiplied, are its activations. A head reads all four seats' activations, its own first, and
// gives its correction. Every seat has the same weights, so a quarter turn changes nothing.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "engine/seat.h"
#include "eval/net/rows.h"
#include "eval/terms.h"

namespace quatro {

inline constexpr int kSquareCount = kBoardSize * kBoardSize;

// The inputs are the terms' weights, and then these, which the linear sum does without.
inline constexpr auto kNetOnlyInputs = std::to_array<TermShape>({
    {"squares", kKindCount, kSquareCount},  // As the owner sees the board.
    {"attacked", kKindCount, 6},  // 2 x (seats to the attacker - 1) + 1 if the piece is guarded.
    {"siege", 1, 9},              // 3 x (seats to the king - 1) + attacked squares next to it - 1.
    {"attacked-by", kKindCount, 2 * kKindCount},  // 2 x the least attacker's kind + 1 if guarded.
    // By an enemy's kind that could check: 6 x the king's flights, to 2, + 3 if that enemy moves
    // first, + 1 if only the king guards the square, or + 2 if nothing does.
    {"checks", kKindCount, 18},
    // 9 x (seats to an enemy - 1) + the squares that it attacks within two steps of the king - 1.
    {"ring", 1, 27},
    {"ring-attackers", kKindCount, 3},  // By the kind that attacks one: seats to its owner - 1.
});
inline constexpr int kSquareInputs = kWeightCount;
inline constexpr int kAttackedInputs = kSquareInputs + kNetOnlyInputs[0].size();
inline constexpr int kSiegeInputs = kAttackedInputs + kNetOnlyInputs[1].size();
inline constexpr int kAttackedByInputs = kSiegeInputs + kNetOnlyInputs[2].size();
inline constexpr int kCheckInputs = kAttackedByInputs + kNetOnlyInputs[3].size();
inline constexpr int kRingInputs = kCheckInputs + kNetOnlyInputs[4].size();
inline constexpr int kRingAttackerInputs = kRingInputs + kNetOnlyInputs[5].size();
inline constexpr int kNetInputCount = kRingAttackerInputs + kNetOnlyInputs[6].size();

constexpr bool IsSquareInput(int input) {
  return input >= kSquareInputs && input < kAttackedInputs;
}

// Those that an accumulator may have. The evaluation is compiled for each.
inline constexpr std::array kNetWidths = {32, 64, 128};

// Calls `visit` with the width as a constant.
template <typename Visit>
auto WithWidth(int width, Visit visit) {
  static_assert(kNetWidths.size() == 3);
  if (width == kNetWidths[0]) return visit(std::integral_constant<int, kNetWidths[0]>());
  if (width == kNetWidths[1]) return visit(std::integral_constant<int, kNetWidths[1]>());
  assert(width == kNetWidths[2]);
  return visit(std::integral_constant<int, kNetWidths[2]>());
}

// A net's sizes, and where each layer starts among its values. Each input's weights stand together,
// as do each hidden unit's.
struct NetLayout {
  static constexpr int kHidden = 16;

  constexpr int activations() const { return width / 2; }
  constexpr int head_inputs() const { return kSeatCount * activations(); }

  constexpr int biases() const { return kNetInputCount * width; }
  constexpr int hidden_weights() const { return biases() + width; }
  constexpr int hidden_biases() const { return hidden_weights() + kHidden * head_inputs(); }
  constexpr int outputs() const { return hidden_biases() + kHidden; }
  constexpr int size() const { return outputs() + kHidden; }

  bool operator==(const NetLayout&) const = default;

  int width = kNetWidths[0];  // Of an accumulator.
};

struct Net : NetLayout {
  // What stands for 1 in every weight but the outputs', which are in units of strength.
  static constexpr int kOne = 1024;
  // These keep the head's sums within 32 bits, with the limit that Rows() gives its weights.
  static constexpr int kLargestWeight = 4 * kOne;
  static constexpr int kLargestHidden = 8 * kOne;

  // All its values are 0.
  explicit Net(NetLayout layout = {}) : NetLayout(layout), values(size()) {}

  // They cover the values, in their order.
  NetRows Rows() const;

  bool operator==(const Net&) const = default;

  std::vector<int16_t> values;
};

}  // namespace quatro
