#include "tuning/train/policy_model.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "tuning/random.h"

namespace quatro {
namespace {

using PolicyVector = Eigen::Array<float, PolicyNet::kWidth, 1>;
using PolicyVectors = Eigen::Array<float, PolicyNet::kWidth, Eigen::Dynamic>;

float UnitOf(int index) { return index < PolicyNet::kOutputs ? PolicyNet::kOne : 100; }

// A column for each of the sample's sums.
PolicyVectors SumsOf(const PolicySample& sample, const float* values) {
  PolicyVectors sums(PolicyNet::kWidth, sample.sums.size());
  sums.col(0).setZero();
  const uint16_t* input = sample.inputs.data();
  for (int i = 0; i < sums.cols(); ++i) {
    PolicyVector sum = sums.col(sample.sums[i].parent);
    for (int left = sample.sums[i].input_count; left > 0; --left) {
      sum += PolicyVector::Map(values + *input++ * PolicyNet::kWidth);
    }
    sums.col(i) = sum;
  }
  return sums;
}

Eigen::ArrayXf OddsOf(const PolicySample& sample, const PolicyVectors& sums, const float* values) {
  const PolicyVector outputs = PolicyVector::Map(values + PolicyNet::kOutputs);
  Eigen::ArrayXf odds(sums.cols() - sample.first_move);
  for (int i = 0; i < odds.size(); ++i) {
    odds[i] = (sums.col(sample.first_move + i).max(0) * outputs).sum();
  }
  return odds;
}

}  // namespace

PolicyModel::PolicyModel(const PolicyNet& net) {
  for (int i = 0; i < PolicyNet::kSize; ++i) values_.push_back(net.values[i] / UnitOf(i));
}

PolicyNet PolicyModel::Quantised() const {
  constexpr float kLargest = PolicyNet::kLargestWeight;
  PolicyNet net;
  for (int i = 0; i < PolicyNet::kSize; ++i) {
    net.values[i] =
        static_cast<int16_t>(std::lround(std::clamp(values_[i] * UnitOf(i), -kLargest, kLargest)));
  }
  return net;
}

std::vector<float> PolicyModel::Odds(const PolicySample& sample) const {
  const Eigen::ArrayXf odds = OddsOf(sample, SumsOf(sample, values_.data()), values_.data());
  return {odds.begin(), odds.end()};
}

double PolicyModel::Loss(const PolicySample& sample, std::span<float> gradient) const {
  constexpr float kLeastOdds = -30;  // Subnormal numbers are slow.
  const PolicyVectors sums = SumsOf(sample, values_.data());
  Eigen::ArrayXf odds = OddsOf(sample, sums, values_.data());
  odds = (odds - odds.maxCoeff()).max(kLeastOdds);
  Eigen::ArrayXf target(odds.size());
  for (int i = 0; i < odds.size(); ++i) target[i] = sample.sums[sample.first_move + i].visits;
  target /= target.sum();
  Eigen::ArrayXf errors = odds.exp();
  const float total = errors.sum();
  const double loss = std::log(total) - (target * odds).sum();
  if (gradient.empty()) return loss;

  errors = errors / total - target;
  const PolicyVector outputs = PolicyVector::Map(&values_[PolicyNet::kOutputs]);
  PolicyVector of_outputs = PolicyVector::Zero();
  PolicyVectors of_children = PolicyVectors::Zero(PolicyNet::kWidth, sample.first_move);
  const uint16_t* input = sample.inputs.data() + sample.inputs.size();
  for (auto i = sums.cols() - 1; i >= 0; --i) {
    PolicyVector slope;
    if (i >= sample.first_move) {
      const PolicyVector active = sums.col(i).max(0);
      of_outputs += errors[i - sample.first_move] * active;
      slope = errors[i - sample.first_move] * outputs * (active * 1e30F).min(1);
    } else {
      slope = of_children.col(i);
    }
    of_children.col(sample.sums[i].parent) += slope;
    for (int left = sample.sums[i].input_count; left > 0; --left) {
      PolicyVector::Map(&gradient[*--input * PolicyNet::kWidth]) += slope;
    }
  }
  PolicyVector::Map(&gradient[PolicyNet::kOutputs]) += of_outputs;
  return loss;
}

PolicyNet RandomPolicy(std::mt19937_64& random) {
  PolicyNet net;
  const auto fill = [&](Trait trait, double middle, double spread) {
    const auto number = static_cast<size_t>(trait);
    for (int i = kTraitStarts[number] * PolicyNet::kWidth;
         i < kTraitStarts[number + 1] * PolicyNet::kWidth; ++i) {
      const double value = middle + spread * (2 * RandomFraction(random) - 1);
      net.values[i] = static_cast<int16_t>(std::lround(PolicyNet::kOne * value));
    }
  };
  // Every move has a phase, so that wakes the units. The rest only make them differ.
  fill(Trait::kPhase, 0.3, 0);
  for (const Trait trait : {Trait::kUncovers, Trait::kExchange, Trait::kWorstThreat}) {
    fill(trait, 0, 0.3);
  }
  for (int unit = 0; unit < PolicyNet::kWidth; ++unit) {
    net.values[PolicyNet::kOutputs + unit] = unit % 2 == 0 ? 40 : -40;
  }
  return net;
}

}  // namespace quatro
