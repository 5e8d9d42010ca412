#include "tuning/train/adam.h"

#include <Eigen/Core>
#include <cmath>

namespace quatro {

Adam::Adam(const Priors& priors)
    : priors_(priors), means_(priors.rate_factors.size()), squares_(priors.rate_factors.size()) {}

void Adam::Step(std::span<float> values, std::span<const float> gradient, float samples,
                float rate) {
  constexpr float kBeta1 = 0.9F;
  constexpr float kBeta2 = 0.995F;
  // These keep idle parameters away from subnormal numbers, which are slow.
  constexpr float kLeastGradient = 1e-12F;
  constexpr float kEpsilon = 1e-6F;
  const auto array = [](auto& numbers) {
    return Eigen::ArrayXf::Map(numbers.data(), std::ssize(numbers));
  };
  ++steps_;
  const Eigen::ArrayXf slopes =
      array(gradient) / samples + kLeastGradient +
      array(priors_.stiffnesses) * (array(values) - array(priors_.centres));
  array(means_) += (1 - kBeta1) * (slopes - array(means_));
  array(squares_) +=
      (1 - kBeta2) * (slopes.square() + kLeastGradient * kLeastGradient - array(squares_));
  const auto mean_gain = static_cast<float>(1 / (1 - std::pow(kBeta1, steps_)));
  const auto square_gain = static_cast<float>(1 / (1 - std::pow(kBeta2, steps_)));
  array(values) -= rate * mean_gain * array(priors_.rate_factors) * array(means_) /
                   ((square_gain * array(squares_)).sqrt() + kEpsilon);
}

}  // namespace quatro
