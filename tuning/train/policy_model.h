// The policy in floating point: what the trainer moves.
#pragma once

#include <random>
#include <span>
#include <vector>

#include "eval/net/policy_net.h"
#include "tuning/train/policy_samples.h"

namespace quatro {

class PolicyModel {
 public:
  explicit PolicyModel(const PolicyNet& net);
  PolicyNet Quantised() const;

  std::span<float> values() { return values_; }

  // The log-odds of the sample's moves.
  std::vector<float> Odds(const PolicySample& sample) const;
  // The cross-entropy against the visits. Its slope is added to `gradient`, unless that is empty.
  double Loss(const PolicySample& sample, std::span<float> gradient = {}) const;

 private:
  std::vector<float> values_;
};

// A policy that is ready to learn.
PolicyNet RandomPolicy(std::mt19937_64& random);

}  // namespace quatro
