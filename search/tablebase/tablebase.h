#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "search/hash_memory.h"
#include "search/tablebase/ending.h"

namespace quatro {

// An endgame tablebase: the exact results of a king and one or two pieces against a bare king, by
// retrograde analysis.
//
// The stronger king is kept to an eighth of the board, by symmetry. For each placement, all places
// of the bare king are one bitboard. A table of one piece takes some milliseconds, and one of two
// takes seconds and up to 220 MiB.
class Tablebase {
 public:
  // It looks for no win that takes more than `most_moves`.
  Tablebase(const Material& material, int most_moves);

  const Material& material() const { return material_; }
  // If it has none, it must not be used.
  bool has_memory() const { return !material_.second || !singles_.empty(); }
  bool is_complete() const { return complete_; }
  // The bare king's longest defence that has been found so far, in its enemy's moves.
  int longest_win() const { return longest_win_; }

  // A step is short, so a timed search can stop between two.
  void Step();
  // Steps on until it has found the wins that take one move more.
  void Deepen();

  // With the bare king to move: how many moves its enemy needs to win, if it can. The ending may
  // also be what is left after a capture.
  std::optional<int> MovesToLose(const Ending& ending) const;

  // Of the positions with the stronger side to move, those that are known to be won.
  double WonFraction() const;

 private:
  // The placements that differ only in the second piece's square, each in a column of its own.
  struct Row {
    Bitboard stale;  // The squares whose placements have new wins.
    Bitboard fresh;  // Those with new losses.
    // Sets of the bare king's places, plane after plane. In the first the stronger side is to move
    // and wins. The others are the bits of MovesToLose() + 1.
    Bitboard* planes = nullptr;
    Square king;
    Square first;
  };

  // Each move of depth takes two passes over the rows.
  enum class Pass : uint8_t { kFindLosses, kMarkWins };

  static size_t RowIndex(Square king, Square first);
  size_t Column(Square second) const;
  const Bitboard& Won(const Placement& placement) const;

  Bitboard Unattacked(const Placement& placement) const;
  Bitboard LosingCaptures(const Placement& placement) const;
  void FindLosses(Row& row);
  void MarkWins(Row& row);
  void MarkWinsLeadingTo(const Placement& placement, const Bitboard& lost);
  void EndPass();

  Material material_;
  int most_moves_;
  size_t columns_;
  int bits_;
  std::vector<Row> rows_;
  std::vector<Bitboard> planes_of_one_;
  HashMemory planes_of_two_;        // Its pages cost nothing until they are used.
  std::vector<Tablebase> singles_;  // For two pieces: the tables of each alone, kept in step.

  int moves_ = 0;
  int longest_win_ = -1;
  Pass pass_ = Pass::kFindLosses;
  size_t next_row_ = 0;
  bool singles_changed_ = false;
  bool complete_ = false;
};

}  // namespace quatro
