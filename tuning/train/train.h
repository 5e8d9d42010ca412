#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "tuning/train/dataset.h"
#include "tuning/train/trainer.h"

namespace quatro {

struct TrainSettings {
  std::vector<std::string> game_paths;
  std::string start_path;  // Empty for the built-in weights.
  std::string weights_path;
  std::string report_path;
  Sampling sampling;
  Schedule schedule;
  int threads = 1;
  std::optional<int> width;  // Of the net, if it is not to stay as it is.
  bool new_net = false;      // Whether the starting weights' net is replaced by an untrained one.
  bool with_net = true;      // If false, only the terms' weights are trained and written.

  // The defaults of `quatro-tune fit`. A linear model needs fewer positions, and larger steps.
  static TrainSettings WithoutNet() {
    return {.sampling = {.lambda = 0.97, .stride = 3, .held_out = 0.1, .with_policy = false},
            .schedule = {.epochs = 8, .rate = 0.03, .ridge = 10},
            .with_net = false};
  }
};

// From files of games to a weights file and a report. Until it is done it keeps a
// checkpoint beside the weights, and goes on from there to the same bytes.
absl::Status Train(const TrainSettings& settings, const Console& console);

}  // namespace quatro
