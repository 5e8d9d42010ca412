#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/position.h"

namespace quatro {

// An endgame tablebase: the exact results of a king and one piece against a bare king, by
// retrograde analysis.
//
// The stronger king is kept to an eighth of the board, by symmetry. For each place of that king
// and of the piece, all places of the bare king are one bitboard, so that a table takes some
// milliseconds.
class Tablebase {
 public:
  // The square of the one piece, if the position is such an ending.
  static std::optional<Square> LonePiece(const Position& position);

  explicit Tablebase(Kind kind);

  Kind kind() const { return kind_; }
  bool is_complete() const { return complete_; }
  // Finds the wins that take one move more. A step is short, so a timed search can stop between
  // two.
  void Step();

  // With the bare king to move: how many moves its enemy needs to win, if it can.
  std::optional<int> MovesToLose(Square king, Square piece, Square bare_king) const;

 private:
  // The bare king's places, for one place of the other king and of the piece.
  struct Slice {
    Bitboard unattacked;
    Bitboard won;   // With the stronger side to move.
    Bitboard lost;  // With the bare king to move.
  };

  static size_t SliceIndex(Square king, Square piece);

  Bitboard NewlyLost(Square king, Square piece) const;
  void MarkWinsLeadingTo(Square king, Square piece, const Bitboard& lost);

  Kind kind_;
  int moves_ = 0;
  bool complete_ = false;
  std::vector<Slice> slices_;
  std::vector<std::array<uint8_t, Square::kCount>> moves_to_lose_;  // By slice.
};

}  // namespace quatro
