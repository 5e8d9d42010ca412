#include "tuning/train/net_model.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "eval/features.h"
#include "eval/net/head.h"
#include "tuning/random.h"

namespace quatro {
namespace {

using InputVector = Eigen::Array<float, Net::kWidth, 1>;
using HiddenVector = Eigen::Array<float, Net::kHidden, 1>;
using HeadMatrix = Eigen::Matrix<float, Net::kHidden, Net::kHeadInputs, Eigen::RowMajor>;

constexpr float kLargestHidden = static_cast<float>(Net::kLargestHidden) / Net::kOne;

int RoundedWithin(float value, int largest) {
  return static_cast<int>(std::lround(std::clamp<float>(value, -largest, largest)));
}

}  // namespace

// One game, forwards and back. A column is a sample, in which the seats stand one under the other.
// Only changes of count are stored, so the first layer is a running sum in both directions.
class NetModel::Pass {
 public:
  Pass(const NetModel& model, const PackedGame& game)
      : values_(model.values_.data()),
        game_(game),
        size_(std::ssize(game.samples)),
        teams_(HasTeams(model.source_.variant)) {}

  SideValues Forward() {
    SideValues strengths = Accumulate();
    // Every seat's head is the same, turned: laid side by side, they make one product.
    const auto head = HeadMatrix::Map(values_ + Net::kHiddenWeights);
    heads_.resize(kSeatCount * Net::kHidden, Net::kHeadInputs);
    ForEachBlock([&](int row, int column, int turned) {
      heads_.block<Net::kHidden, Net::kActivations>(row, column) =
          head.middleCols<Net::kActivations>(turned);
    });
    hidden_.noalias() = heads_ * activations_;
    for (int i = 0; i < size_; ++i) {
      const Sample& sample = game_.samples[i];
      for (const Seat seat : sample.seats) {
        auto hidden = hidden_.col(i).segment<Net::kHidden>(seat * Net::kHidden).array();
        hidden = (hidden + HiddenAt(Net::kHiddenBiases)).max(0).min(kLargestHidden);
        strengths[i][Side(seat)] += (hidden * HiddenAt(Net::kOutputs)).sum();
      }
      for (double& strength : strengths[i]) strength *= sample.sharpness;
    }
    return strengths;
  }

  void Backward(const SideValues& shares, float* gradient) {
    Eigen::Matrix4Xf errors = Eigen::Matrix4Xf::Zero(kSeatCount, size_);
    Eigen::MatrixXf slopes = Eigen::MatrixXf::Zero(hidden_.rows(), size_);
    for (int i = 0; i < size_; ++i) {
      const Sample& sample = game_.samples[i];
      for (const Seat seat : sample.seats) {
        const float error = errors(seat, i) =
            (shares[i][Side(seat)] - sample.target[Side(seat)]) * sample.sharpness;
        const HiddenVector hidden = hidden_.col(i).segment<Net::kHidden>(seat * Net::kHidden);
        const HiddenVector slope = error * HiddenAt(Net::kOutputs) * Within(hidden, kLargestHidden);
        slopes.col(i).segment<Net::kHidden>(seat * Net::kHidden) = slope;
        HiddenVector::Map(gradient + Net::kOutputs) += error * hidden;
        HiddenVector::Map(gradient + Net::kHiddenBiases) += slope;
      }
    }
    const Eigen::MatrixXf of_heads = slopes * activations_.transpose();
    auto of_head = HeadMatrix::Map(gradient + Net::kHiddenWeights);
    ForEachBlock([&](int row, int column, int turned) {
      of_head.middleCols<Net::kActivations>(turned) +=
          of_heads.block<Net::kHidden, Net::kActivations>(row, column);
    });
    Distribute(heads_.transpose() * slopes, errors, gradient);
  }

 private:
  Seat Side(Seat seat) const { return teams_ ? seat % 2 : seat; }
  HiddenVector HiddenAt(int start) const { return HiddenVector::Map(values_ + start); }

  // 1 where a clipped value can move, and 0 where it is at an end.
  template <typename Array>
  static Array Within(const Array& clipped, float most) {
    return (clipped.min(most - clipped) * 1e30F).min(1);
  }

  template <typename Visit>
  static void ForEachBlock(Visit visit) {
    for (const Seat reader : kSeats) {
      for (const Seat seat : kSeats) {
        visit(reader * Net::kHidden, seat * Net::kActivations,
              SeatsBetween(reader, seat) * Net::kActivations);
      }
    }
  }

  // Gives the linear part of the strengths.
  SideValues Accumulate() {
    SideValues strengths(size_);
    clipped_.resize(kSeatCount * Net::kWidth, size_);
    activations_.setZero(Net::kHeadInputs, size_);
    PerSeat<InputVector> sums;
    sums.fill(InputVector::Map(values_ + Net::kBiases));
    PerSeat<Eigen::Array2f> halves;
    halves.fill(Eigen::Array2f::Zero());
    const CountChange* change = game_.changes.data();
    for (int i = 0; i < size_; ++i) {
      const Sample& sample = game_.samples[i];
      for (const Seat seat : sample.seats) {
        InputVector sum = sums[seat];
        Eigen::Array2f linear = halves[seat];
        for (int left = sample.change_counts[seat]; left > 0; --left, ++change) {
          const auto count = static_cast<float>(change->count);
          sum += count * InputVector::Map(values_ + change->weight * Net::kWidth);
          if (change->weight >= kWeightCount) continue;
          linear += count * Eigen::Array2f::Map(values_ + kLinear + 2 * change->weight);
        }
        sums[seat] = sum;
        halves[seat] = linear;
        sum = sum.max(0).min(1);
        clipped_.col(i).segment<Net::kWidth>(seat * Net::kWidth) = sum;
        activations_.col(i).segment<Net::kActivations>(seat * Net::kActivations) =
            sum.head<Net::kActivations>() * sum.tail<Net::kActivations>();
        strengths[i][Side(seat)] += linear[1] + sample.opening * (linear[0] - linear[1]);
      }
    }
    return strengths;
  }

  // A change of count holds for the rest of the game, so it answers for all errors from there on.
  void Distribute(const Eigen::MatrixXf& of_activations, const Eigen::Matrix4Xf& errors,
                  float* gradient) const {
    PerSeat<InputVector> sums;
    sums.fill(InputVector::Zero());
    PerSeat<Eigen::Array2f> halves;
    halves.fill(Eigen::Array2f::Zero());
    const CountChange* change = game_.changes.data() + game_.changes.size();
    for (int i = size_ - 1; i >= 0; --i) {
      const Sample& sample = game_.samples[i];
      for (Seat seat = kSeatCount - 1; seat >= 0; --seat) {
        if (!sample.seats.contains(seat)) continue;
        const InputVector clipped = clipped_.col(i).segment<Net::kWidth>(seat * Net::kWidth);
        const auto above =
            of_activations.col(i).segment<Net::kActivations>(seat * Net::kActivations).array();
        InputVector slope;
        slope.head<Net::kActivations>() = above * clipped.tail<Net::kActivations>();
        slope.tail<Net::kActivations>() = above * clipped.head<Net::kActivations>();
        sums[seat] += slope * Within(clipped, 1);
        halves[seat] += errors(seat, i) * Eigen::Array2f(sample.opening, 1 - sample.opening);
        const InputVector sum = sums[seat];
        const Eigen::Array2f linear = halves[seat];
        for (int left = sample.change_counts[seat]; left > 0; --left) {
          const auto count = static_cast<float>((--change)->count);
          InputVector::Map(gradient + change->weight * Net::kWidth) += count * sum;
          if (change->weight >= kWeightCount) continue;
          Eigen::Array2f::Map(gradient + kLinear + 2 * change->weight) += count * linear;
        }
      }
    }
    for (const InputVector& sum : sums) InputVector::Map(gradient + Net::kBiases) += sum;
  }

  const float* values_;
  const PackedGame& game_;
  int size_;
  bool teams_;
  Eigen::MatrixXf heads_;
  Eigen::MatrixXf clipped_;
  Eigen::MatrixXf activations_;
  Eigen::MatrixXf hidden_;
};

NetModel::NetModel(const Weights& weights) : source_(weights) {
  const auto unit = static_cast<float>(weights.scale);
  const Net net = weights.net.value_or(Net());
  for (int i = 0; i < Net::kSize; ++i) {
    values_.push_back(net.values[i] / (i < Net::kOutputs ? Net::kOne : unit));
  }
  for (const Tapered& weight : weights.values) {
    values_.insert(values_.end(), {weight.opening / unit, weight.ending / unit});
  }
}

Weights NetModel::Quantised(int unit) const {
  Weights weights = source_;
  weights.scale = unit;
  for (int i = 0; weights.net && i < Net::kSize; ++i) {
    weights.net->values[i] = static_cast<int16_t>(
        RoundedWithin(values_[i] * (i < Net::kOutputs ? Net::kOne : unit), Net::kLargestWeight));
  }
  for (int i = 0; i < kWeightCount; ++i) {
    if (TermOf(i) == Term::kMopUp) continue;
    weights.values[i] = {RoundedWithin(values_[kLinear + 2 * i] * unit, Weights::kLargest),
                         RoundedWithin(values_[kLinear + 2 * i + 1] * unit, Weights::kLargest)};
  }
  return weights;
}

double NetModel::Loss(const PackedGame& game, std::span<float> gradient) const {
  Pass pass(*this, game);
  const SideValues shares = SharesOf(pass.Forward(), game, 1);
  if (!gradient.empty()) pass.Backward(shares, gradient.data());
  return CrossEntropy(shares, game, Aim::kTarget);
}

Net RandomNet(std::mt19937_64& random) {
  Net net;
  const auto fill = [&](int first, int end, double middle, double spread) {
    for (int i = first; i < end; ++i) {
      const double value = middle + spread * (2 * RandomFraction(random) - 1);
      net.values[i] = static_cast<int16_t>(std::lround(Net::kOne * value));
    }
  };
  // Each factor starts halfway, and each hidden unit awake.
  fill(0, kWeightCount * Net::kWidth, 0, 0.01);
  fill(Net::kBiases, Net::kHiddenWeights, 0.5, 0);
  fill(Net::kHiddenWeights, Net::kHiddenBiases, 0, 0.25);
  fill(Net::kHiddenBiases, Net::kOutputs, 0.2, 0);
  return net;
}

SideValues QuantisedStrengths(const Weights& weights, const PackedGame& game) {
  static const Net kSilent;
  const Net& net = weights.net ? *weights.net : kSilent;
  const NetHead head(net);
  SideValues strengths(game.samples.size());
  PerSeat<Accumulator> accumulators;
  PerSeat<Tapered> sums;
  const CountChange* change = game.changes.data();
  for (size_t i = 0; i < game.samples.size(); ++i) {
    const Sample& sample = game.samples[i];
    for (const Seat seat : sample.seats) {
      for (int left = sample.change_counts[seat]; left > 0; --left, ++change) {
        accumulators[seat].Add(Accumulator::Of(net, change->weight), change->count);
        if (change->weight >= kWeightCount) continue;
        sums[seat].Add(weights.values[change->weight], change->count);
      }
    }
    const Strengths corrections = head.Corrections(accumulators, sample.seats);
    const auto phase = static_cast<int>(sample.opening * kFullPhase);
    for (const Seat seat : sample.seats) {
      strengths[i][HasTeams(weights.variant) ? seat % 2 : seat] +=
          sample.sharpness * (sums[seat].At(phase) + corrections[seat]);
    }
  }
  return strengths;
}

}  // namespace quatro
