// Adam (Kingma and Ba, 2015), with L2 regularisation (a ridge).
#pragma once

#include <span>
#include <vector>

namespace quatro {

// A number for each parameter in each.
struct Priors {
  std::vector<float> centres;       // What the ridge pulls towards,
  std::vector<float> stiffnesses;   // and how hard.
  std::vector<float> rate_factors;  // Multiply the rate.
};

class Adam {
 public:
  explicit Adam(const Priors& priors);

  // The slope of the loss is `gradient` over `samples`.
  void Step(std::span<float> values, std::span<const float> gradient, float samples, float rate);

 private:
  const Priors& priors_;
  std::vector<float> means_;
  std::vector<float> squares_;
  int steps_ = 0;
};

}  // namespace quatro
