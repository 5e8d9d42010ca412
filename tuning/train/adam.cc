#include "tuning/train/adam.h"

#include <Eigen/Core>
#include <cmath>

namespace quatro {

Adam::Adam(const Priors& priors)
    : priors_(priors), means_(priors.paces.size()), squares_(priors.paces.size()) {}

void Adam::Step(std::span<float> values, std::span<const float> gradient, float samples,
                float rate) {
  constexpr float kMeanKept = 0.9F;
  constexpr float kSquareKept = 0.995F;
  // These keep idle parameters away from subnormal numbers, which are slow.
  constexpr float kLeastSlope = 1e-12F;
  constexpr float kEpsilon = 1e-6F;
  const auto array = [](auto& numbers) {
    return Eigen::ArrayXf::Map(numbers.data(), std::ssize(numbers));
  };
  ++steps_;
  const Eigen::ArrayXf slopes =
      array(gradient) / samples + kLeastSlope +
      array(priors_.stiffnesses) * (array(values) - array(priors_.centres));
  array(means_) += (1 - kMeanKept) * (slopes - array(means_));
  array(squares_) +=
      (1 - kSquareKept) * (slopes.square() + kLeastSlope * kLeastSlope - array(squares_));
  const auto mean_gain = static_cast<float>(1 / (1 - std::pow(kMeanKept, steps_)));
  const auto square_gain = static_cast<float>(1 / (1 - std::pow(kSquareKept, steps_)));
  array(values) -= rate * mean_gain * array(priors_.paces) * array(means_) /
                   ((square_gain * array(squares_)).sqrt() + kEpsilon);
}

}  // namespace quatro
