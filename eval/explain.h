#pragma once

#include <string>
#include <vector>

#include "engine/game.h"
#include "engine/seat.h"
#include "eval/weights.h"

namespace quatro {

// The evaluation of a position, laid out for a person.
struct Explanation {
  struct Row {
    std::string name;
    PerSeat<int> centipawns{};
  };

  std::vector<Row> terms;
  PerSeat<int> total{};  // Each seat's strength, in centipawns.
  Thousandths shares{};  // They sum to 1000.
};

// Safe to call while a search runs.
Explanation Explain(const Game& game, const WeightBook& book = {});

}  // namespace quatro
