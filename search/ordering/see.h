#pragma once

#include "engine/position.h"

namespace quatro {

// What the mover's side gains, in rough worth, by a move and the captures that follow it on the
// same square. Each enemy of the man who stands there gets his chance in turn order, and takes it
// if it pays his own side. Pins are ignored.
int See(const Position& position, Move move);

// The same as `See(position, move) >= least`, and often quicker.
bool SeeAtLeast(const Position& position, Move move, int least);

}  // namespace quatro
