#pragma once

#include <functional>

#include "absl/status/statusor.h"
#include "tuning/fit/objective.h"

namespace quatro {

inline constexpr int kMostFitSteps = 60;

// Is told of each step's model, and of its mean loss.
using StepCallback = std::function<void(const Model&, double)>;

// The parameters with the least objective, at the starting model's scale.
absl::StatusOr<Model> Minimise(const Objective& objective, const StepCallback& on_step);

}  // namespace quatro
