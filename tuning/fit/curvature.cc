#include "tuning/fit/curvature.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>

#include "base/refusal.h"

namespace quatro {
namespace {

using SideVector = Eigen::Vector4f;

// Sums the second derivatives of samples' losses. Two weights share a block of two by two halves.
class BlockSums {
 public:
  // `counts` has each weight's count for each side.
  void Add(const std::vector<SideVector>& counts, const PerSide<double>& shares,
           const Sample& sample) {
    // The derivative by two weights is the covariance of their counts, over sides drawn by share.
    const SideVector chances = Eigen::Vector4d(shares.data()).cast<float>();
    const SideVector roots = chances.cwiseSqrt();
    weights_.clear();
    spreads_.clear();
    for (int weight = 0; weight < kWeightCount; ++weight) {
      const SideVector& count = counts[weight];
      if (count.minCoeff() == count.maxCoeff()) continue;
      weights_.push_back(weight);
      spreads_.emplace_back((count.array() - count.dot(chances)) * roots.array());
    }
    const float opening = sample.sharpness * sample.opening;
    const float ending = sample.sharpness - opening;
    const Eigen::Vector4f block(opening * opening, opening * ending, opening * ending,
                                ending * ending);
    for (size_t i = 0; i < weights_.size(); ++i) {
      Eigen::Vector4f* row = &blocks_[RowStart(weights_[i])];
      const SideVector spread = spreads_[i];
      for (size_t j = 0; j <= i; ++j) row[weights_[j]] += spread.dot(spreads_[j]) * block;
    }
  }

  // Fills the lower triangle.
  void CopyTo(Eigen::Map<Eigen::MatrixXd>& matrix, double factor) const {
    for (int row = 0; row < kWeightCount; ++row) {
      for (int column = 0; column <= row; ++column) {
        const Eigen::Matrix2f block(blocks_[RowStart(row) + column].data());
        matrix.block<2, 2>(2 * row, 2 * column) = factor * block.cast<double>();
      }
    }
  }

 private:
  static size_t RowStart(size_t row) { return row * (row + 1) / 2; }

  std::vector<Eigen::Vector4f> blocks_{RowStart(kWeightCount), Eigen::Vector4f::Zero()};
  std::vector<int> weights_;
  std::vector<SideVector> spreads_;
};

// Adds every `stride`th sample.
BlockSums SumOverSamples(std::span<const PackedGame> games, const Model& model, int64_t stride) {
  BlockSums sums;
  int64_t seen = 0;
  for (const PackedGame& game : games) {
    const std::vector<PerSide<double>> shares = Predict(model, game);
    std::vector<SideVector> counts(kWeightCount, SideVector::Zero());
    const CountChange* change = game.changes.data();
    for (size_t i = 0; i < shares.size(); ++i) {
      const Sample& sample = game.samples[i];
      for (const Seat side : sample.sides) {
        for (int left = sample.change_counts[side]; left > 0; --left, ++change) {
          counts[change->weight][side] += change->count;
        }
      }
      if (seen++ % stride == 0) sums.Add(counts, shares[i], sample);
    }
  }
  return sums;
}

Eigen::Map<const Eigen::MatrixXd> AsMatrix(const std::vector<double>& values) {
  return {values.data(), kParameterCount, kParameterCount};
}

}  // namespace

absl::StatusOr<Curvature> Curvature::Of(const Objective& objective, const Model& model,
                                        int64_t samples) {
  const int64_t stride = std::max<int64_t>(CountSamples(objective.games()) / samples, 1);
  Curvature curvature;
  curvature.factor_.resize(size_t{kParameterCount} * kParameterCount);
  Eigen::Map<Eigen::MatrixXd> matrix(curvature.factor_.data(), kParameterCount, kParameterCount);
  SumOverSamples(objective.games(), model, stride)
      .CopyTo(matrix, objective.sample_weight() * stride / (model.scale * model.scale));
  // The sums were in single precision, whose rounding must not outweigh a weak ridge.
  matrix.diagonal() *= 1 + 1e-4;
  for (const auto& [first, second, stiffness] : objective.springs()) {
    matrix(first, first) += stiffness;
    if (!second) continue;
    matrix(*second, *second) += stiffness;
    matrix(std::max(first, *second), std::min(first, *second)) -= stiffness;
  }
  if (Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(matrix).info() != Eigen::Success) {
    return Refusal("the games do not settle the weights: give more games, or a larger --ridge");
  }
  return curvature;
}

Parameters Curvature::DivideByFactor(Parameters vector) const {
  Eigen::Map<Eigen::VectorXd> view(vector.data(), kParameterCount);
  AsMatrix(factor_).triangularView<Eigen::Lower>().solveInPlace(view);
  return vector;
}

Parameters Curvature::DivideByTranspose(Parameters vector) const {
  Eigen::Map<Eigen::VectorXd> view(vector.data(), kParameterCount);
  AsMatrix(factor_).transpose().triangularView<Eigen::Upper>().solveInPlace(view);
  return vector;
}

}  // namespace quatro
