#pragma once

#include <cstdint>

#include "engine/game.h"
#include "search/limits.h"

namespace quatro {

// The limits under which a player of a lowered skill level thinks about this move. It looks less
// far ahead; some moves never occur to it, long ones and odd leaps above all; and now and then it
// grabs a piece without asking who guards it, or follows its own plan and misses a threat.
//
// `limits.root_moves` must list the moves to choose among. The result depends on the arguments
// alone.
Limits Handicapped(Limits limits, const Game& game, int level, uint64_t seed);

}  // namespace quatro
