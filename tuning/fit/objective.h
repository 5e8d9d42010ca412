// What a fit minimises: the games' loss, and a penalty for leaving the starting weights.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tuning/fit/dataset.h"
#include "tuning/fit/model.h"

namespace quatro {

struct Restraint {
  double ridge = 0.1;  // How hard each weight is pulled towards its start.
  // How hard, as a multiple of that, a weight's change is pulled towards those of its other half
  // and of its neighbours in its table.
  double smoothing = 1;
};

// Costs half its stiffness times the square of one parameter's change, less another's if it has
// two.
struct Spring {
  int first = 0;
  std::optional<int> second;
  double stiffness = 0;
};

class Objective {
 public:
  // `dataset` must outlive it.
  Objective(const Dataset& dataset, Model start, const Restraint& restraint);

  const Model& start() const { return start_; }
  std::span<const PackedGame> games() const { return games_; }
  std::span<const Spring> springs() const { return springs_; }
  // An average game's samples count as one together, however thickly they were taken.
  double sample_weight() const { return sample_weight_; }

  struct Value {
    double total = 0;
    double mean_loss = 0;
    Parameters gradient;
  };
  Value At(const Model& model) const;

 private:
  std::span<const PackedGame> games_;
  Model start_;
  std::vector<Spring> springs_;
  double sample_weight_;
};

}  // namespace quatro
