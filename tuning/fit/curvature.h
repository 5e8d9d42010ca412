#pragma once

#include <cstdint>
#include <vector>

#include "absl/status/statusor.h"
#include "tuning/fit/objective.h"

namespace quatro {

// An objective's matrix of second derivatives, H, held as its Cholesky factor: H = L L'.
class Curvature {
 public:
  // Estimates it at `model` from about so many samples, evenly spread.
  static absl::StatusOr<Curvature> Of(const Objective& objective, const Model& model,
                                      int64_t samples);

  // One after the other, they divide by H.
  Parameters DivideByFactor(Parameters vector) const;
  Parameters DivideByTranspose(Parameters vector) const;

 private:
  Curvature() = default;

  std::vector<double> factor_;
};

}  // namespace quatro
