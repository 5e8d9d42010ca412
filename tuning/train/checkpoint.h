#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "eval/weights.h"

namespace quatro {

// A training run between two epochs. Its text is a weights file with a title, so it can be played.
struct Checkpoint {
  // An error names the line.
  static absl::StatusOr<Checkpoint> Read(std::string_view text);
  std::string Write() const;

  int epochs_done() const { return static_cast<int>(training_losses.size()) - 1; }
  // The recipe without the starting weights.
  std::string Settings() const { return recipe.substr(recipe.find(':') + 1); }
  bool operator==(const Checkpoint&) const = default;

  std::string recipe;  // All that decides the run.
  // Against the targets, at the start and after each epoch.
  std::vector<double> training_losses;
  std::vector<double> held_out_losses;
  Weights weights;
};

}  // namespace quatro
