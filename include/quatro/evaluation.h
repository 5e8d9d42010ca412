#pragma once

#include <string>
#include <vector>

#include "quatro/game.h"

namespace quatro::v1 {

// What a position seems to be worth, without a search. Each list of numbers is by seat.
struct Evaluation {
  struct Term {
    std::string name;  // For a person to read: terms come and go with releases.
    std::vector<int> centipawns;
  };

  std::vector<Term> terms;
  std::vector<int> centipawns;  // Each seat's strength: the sum of its terms.
  std::vector<double> shares;   // The expected parts of one point.
};

Evaluation Evaluate(const Game& game);

}  // namespace quatro::v1
