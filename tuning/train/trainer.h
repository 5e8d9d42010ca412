#pragma once

#include <cstdint>
#include <functional>

#include "absl/status/statusor.h"
#include "tuning/train/adam.h"
#include "tuning/train/dataset.h"
#include "tuning/train/net_model.h"

namespace quatro {

struct Schedule {
  int epochs = 4;
  double rate = 0.0015;  // At first. It falls to 0 along a cosine.
  double ridge = 0.005;  // Against the loss of one average game.
  uint64_t seed = 1;
};

// Descends through shuffled chunks of games. An epoch depends only on the model that it is given,
// so a run can be broken off between two.
class Trainer {
 public:
  // The terms' weights are pulled towards those of `start`, and the net's towards 0.
  Trainer(const Dataset& dataset, const NetModel& start, const Schedule& schedule, int threads);

  // Epochs count from 0. `note` hears of each batch's samples.
  absl::Status RunEpoch(NetModel& model, int epoch, const std::function<void(int64_t)>& note) const;

 private:
  const Dataset& dataset_;
  Schedule schedule_;
  int threads_;
  Priors priors_;
};

}  // namespace quatro
