#pragma once

#include <cstdint>

#include "engine/game.h"

namespace quatro {

// Plays legal moves, each as likely as any other, until the game ends or `most_plies` are played.
// A seed gives the same moves on every machine.
void PlayOut(Game& game, uint64_t seed, int most_plies);

// One of the legal moves, as a zombie makes it. There must be one. It depends on the seed, the
// position and the number of moves so far.
Move RandomMove(const Game& game, uint64_t seed);

}  // namespace quatro
