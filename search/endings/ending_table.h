#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/position.h"

namespace quatro {

// The exact results of a king and one man against a bare king, by retrograde analysis.
//
// The stronger king is kept to an eighth of the board, by symmetry. For each place of his and of
// the man's, all places of the bare king are one mask, so that a table takes some milliseconds.
class EndingTable {
 public:
  // The square of the one man, if the position is such an ending.
  static std::optional<Square> LoneMan(const Position& position);

  explicit EndingTable(Kind kind);

  Kind kind() const { return kind_; }
  bool is_complete() const { return complete_; }
  // Finds the wins that take one move more. A step is short, so a timed search can stop between
  // two.
  void Step();

  // With the bare king to move: how many moves his enemy needs to win, if he can.
  std::optional<int> MovesToLose(Square king, Square man, Square bare_king) const;

 private:
  // The bare king's places, for one place of the other king and of the man.
  struct Slice {
    Mask unattacked;
    Mask won;   // With the stronger side to move.
    Mask lost;  // With the bare king to move.
  };

  static size_t SliceIndex(Square king, Square man);

  Mask NewlyLost(Square king, Square man) const;
  void MarkWinsLeadingTo(Square king, Square man, const Mask& lost);

  Kind kind_;
  int moves_ = 0;
  bool complete_ = false;
  std::vector<Slice> slices_;
  std::vector<std::array<uint8_t, Square::kCount>> moves_to_lose_;  // By slice.
};

}  // namespace quatro
