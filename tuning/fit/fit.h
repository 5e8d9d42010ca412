#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tuning/fit/calibration.h"
#include "tuning/fit/dataset.h"
#include "tuning/fit/objective.h"
#include "tuning/fit/piece_values.h"

namespace quatro {

struct Fitted {
  Weights weights;
  // Against the targets, at the start and after each step.
  std::vector<double> training_losses;
  std::vector<double> held_out_losses;
  // Against the held-out results: the fitted weights' loss, and how far it lies below that of the
  // starting weights at their best scale.
  double result_loss = 0;
  Estimate result_gain;
  std::vector<Tenth> calibration;  // Of the held-out games.
  std::vector<PieceValue> piece_values;
};

// Fits the scale with the weights held, so that they keep their size; then the weights; and then
// the scale again, to the results alone, so that the shares come true.
absl::StatusOr<Fitted> FitWeights(const Dataset& dataset, const Weights& start,
                                  const Restraint& restraint, const Console& console);

struct FitSettings {
  std::vector<std::string> game_paths;
  std::string start_path;  // Empty for the built-in weights.
  std::string weights_path;
  std::string report_path;
  Sampling sampling;
  Restraint restraint;
};

// From files of games to a weights file and a report.
absl::Status Fit(const FitSettings& settings, const Console& console);

}  // namespace quatro
