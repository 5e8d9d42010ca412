#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "tuning/fit/dataset.h"
#include "tuning/net/trainer.h"

namespace quatro {

struct TrainSettings {
  std::vector<std::string> game_paths;
  std::string start_path;  // Empty for the built-in weights.
  std::string weights_path;
  std::string report_path;
  Sampling sampling = {.lambda = 0.8, .stride = 1, .held_out = 0.05, .for_net = true};
  Schedule schedule;
  int threads = 1;
};

// From files of games to a weights file with a net, and a report. Until it is done it keeps a
// checkpoint beside the weights, and goes on from there to the same bytes.
absl::Status Train(const TrainSettings& settings, const Console& console);

}  // namespace quatro
