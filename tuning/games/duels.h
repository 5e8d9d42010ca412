#pragma once

#include <random>

#include "engine/game.h"

namespace quatro {

// A position with two players left, like one that an all-versus-all game could come to: two seats
// keep some of their pieces, and may inherit some of the others'. The game must not be won.
Game RandomDuel(const Game& game, std::mt19937_64& random);

}  // namespace quatro
