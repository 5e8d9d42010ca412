#pragma once

#include <cstdint>
#include <functional>

#include "absl/status/statusor.h"
#include "tuning/train/adam.h"
#include "tuning/train/dataset.h"
#include "tuning/train/net_model.h"
#include "tuning/train/policy_model.h"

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
  using Note = std::function<void(int64_t)>;

  // The weights are pulled towards those of `start`, which stand for the games that made them.
  Trainer(const Dataset& dataset, const Weights& start, const Schedule& schedule, int threads);

  // Epochs count from 0. `note` hears of each batch's samples.
  absl::Status RunEpoch(NetModel& model, int epoch, const Note& note) const;
  absl::Status RunEpoch(PolicyModel& model, int epoch, const Note& note) const;

 private:
  // Adds one chunk's slopes to a gradient, and returns the number of its samples.
  using Learn = std::function<int64_t(size_t chunk, std::span<float> gradient)>;
  struct Course {
    size_t chunks = 0;
    int batch = 0;  // The least, in chunks.
    const Priors& priors;
    Learn learn;
  };

  absl::Status Descend(const Course& course, std::span<float> values, int epoch,
                       const Note& note) const;

  const Dataset& dataset_;
  Schedule schedule_;
  int threads_;
  Priors priors_;
  Priors policy_priors_;
};

}  // namespace quatro
