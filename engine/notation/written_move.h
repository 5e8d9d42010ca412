// What the text of a move says, before it is held against a position.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/board/square.h"
#include "engine/piece.h"

namespace quatro {

struct WrittenMove {
  std::optional<Kind> kind;
  int from_file = 0;  // 0 if the text does not say.
  int from_rank = 0;
  bool captures = false;
  std::optional<Kind> victim;
  Square to;
  std::optional<Kind> promotion;
  bool to_one_point_queen = false;

  bool is_short() const { return from_file == 0 || from_rank == 0; }
};

// The readings of "a5a7", "Gb3xRc7", "d14=C" or "Nbc6", the likelier first; none if it is no move.
// "bxc6" has two, since a letter may be a pawn's file or a piece.
std::vector<WrittenMove> ScanMove(std::string_view text);

}  // namespace quatro
