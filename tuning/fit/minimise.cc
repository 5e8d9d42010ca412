// L-BFGS, in coordinates in which the objective curves about equally in all directions. The terms
// overlap so much that it would otherwise take hundreds of steps.
#include "tuning/fit/minimise.h"

#include <lbfgs.h>

#include <algorithm>
#include <memory>

#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "tuning/fit/curvature.h"

namespace quatro {
namespace {

constexpr int64_t kSamplesForShape = 20'000;
// In these coordinates a unit is about one standard error.
constexpr double kSlopeAtTheEnd = 0.02;

struct Descent {
  Model ModelAt(const double* point) const {
    const Parameters change = curvature.DivideByTranspose({point, point + kParameterCount});
    Model moved = objective.start();
    for (int i = 0; i < kParameterCount; ++i) moved.parameters[i] += change[i];
    return moved;
  }

  const Objective& objective;
  const Curvature& curvature;
  const StepCallback& on_step;
  Model tried;
  double tried_loss = 0;
  Model best = objective.start();
};

double TryPoint(void* state, const double* point, double* slope, int /*size*/, double /*step*/) {
  Descent& descent = *static_cast<Descent*>(state);
  descent.tried = descent.ModelAt(point);
  const Objective::Value value = descent.objective.At(descent.tried);
  descent.tried_loss = value.mean_loss;
  std::ranges::copy(descent.curvature.DivideByFactor(value.gradient), slope);
  return value.total;
}

// Anything but 0 ends the descent.
constexpr auto kAcceptPoint = [](void* state, const double*, const double*, double, double,
                                 double slope, double, int, int, int) {
  Descent& descent = *static_cast<Descent*>(state);
  descent.best = descent.tried;
  descent.on_step(descent.best, descent.tried_loss);
  return slope < kSlopeAtTheEnd ? int{LBFGS_STOP} : 0;
};

}  // namespace

absl::StatusOr<Model> Minimise(const Objective& objective, const StepCallback& on_step) {
  ASSIGN_OR_RETURN(const auto curvature,
                   Curvature::Of(objective, objective.start(), kSamplesForShape));
  Descent descent = {objective, curvature, on_step};

  lbfgs_parameter_t options;
  lbfgs_parameter_init(&options);
  options.m = 20;
  options.max_iterations = kMostFitSteps;
  const std::unique_ptr<double, void (*)(double*)> point(lbfgs_malloc(kParameterCount), lbfgs_free);
  std::fill_n(point.get(), kParameterCount, 0);
  const int code =
      lbfgs(kParameterCount, point.get(), nullptr, TryPoint, kAcceptPoint, &descent, &options);
  // Running out of steps, or of digits, still leaves the best point so far.
  if (code < 0 && code != LBFGSERR_MAXIMUMITERATION && code != LBFGSERR_ROUNDING_ERROR) {
    return absl::InternalError(absl::StrFormat("the optimiser failed, with code %d", code));
  }
  return descent.best;
}

}  // namespace quatro
