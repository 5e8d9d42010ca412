#pragma once

#include <cstdint>

#include "search/strategy.h"

namespace quatro {

// Iterative deepening, by max-n or one of the paranoid family. The helpers search the same
// position, and help by what they leave in the transposition table.
struct Deepened {
  int64_t table_hits = 0;
  // If it stopped early, having found the game lost against rivals who act together.
  bool gave_up = false;
};
Deepened Deepen(const Assignment& assignment, Algorithm algorithm);

}  // namespace quatro
