// The answers that people read, each without its last line break.
#pragma once

#include <string>

#include "engine/game.h"
#include "eval/weights.h"

namespace quatro {

std::string BoardDisplay(const Game& game);
std::string EvaluationDisplay(const Game& game, const WeightBook& book);

}  // namespace quatro
