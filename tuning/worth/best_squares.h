#pragma once

#include <span>
#include <string>

#include "engine/position.h"
#include "eval/weights.h"

namespace quatro {

// A picture, in SVG, of where each minor or fairy piece is at its best. It is put on each safe
// square of each position for the player who has just moved, and the evaluation's gain is averaged.
std::string PlotBestSquares(std::span<const Position> positions, const Weights& weights);

}  // namespace quatro
