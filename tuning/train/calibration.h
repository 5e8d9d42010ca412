#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tuning/estimate.h"
#include "tuning/train/loss.h"

namespace quatro {

// The sides whose expected score lay in one tenth of the range, and what they went on to score.
struct Tenth {
  int number = 0;  // From 0.
  int64_t games = 0;
  double predicted = 0;
  Estimate actual;
};

// Leaves out the tenths in which nothing fell.
std::vector<Tenth> Calibrate(const Predictor& shares_of, std::span<const PackedGame> games);
std::string CalibrationTable(std::span<const Tenth> tenths);

}  // namespace quatro
