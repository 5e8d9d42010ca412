#pragma once

#include <cstdint>

#include "engine/game.h"
#include "search/limits.h"

namespace quatro {

// The limits under which a player of a lowered skill level thinks about this move. He looks less
// far ahead; some moves never occur to him, long ones and odd leaps above all; and now and then he
// grabs a piece without asking who guards it, or follows his own plan and misses a threat.
//
// `limits.root_moves` must list the moves to choose among. The result depends on the arguments
// alone.
Limits Handicapped(Limits limits, const Game& game, int level, uint64_t seed);

}  // namespace quatro
