#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tuning/estimate.h"
#include "tuning/fit/model.h"

namespace quatro {

// The sides whose expected score lay in one tenth of the range, and what they went on to score.
struct Tenth {
  int number = 0;  // From 0.
  int64_t games = 0;
  double predicted = 0;
  Estimate actual;
};

// Leaves out the tenths in which nothing fell.
std::vector<Tenth> Calibrate(const Model& model, std::span<const PackedGame> games);

}  // namespace quatro
