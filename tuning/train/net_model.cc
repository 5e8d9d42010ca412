#include "tuning/train/net_model.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "eval/features.h"
#include "eval/net/head.h"
#include "tuning/random.h"

namespace quatro {
namespace {

using HiddenVector = Eigen::Array<float, Net::kHidden, 1>;
using HeadMatrix = Eigen::Matrix<float, Net::kHidden, Eigen::Dynamic, Eigen::RowMajor>;

constexpr float kLargestHidden = static_cast<float>(Net::kLargestHidden) / Net::kOne;

int RoundedWithin(float value, int largest) {
  return static_cast<int>(std::lround(std::clamp<float>(value, -largest, largest)));
}

template <int kWidth>
SideValues StrengthsAtWidth(const Weights& weights, const PackedGame& game) {
  const Net& net = weights.NetOrZeros();
  const NetHead<kWidth> head(net);
  SideValues strengths(game.samples.size());
  PerSeat<Accumulator<kWidth>> accumulators;
  PerSeat<Tapered> sums;
  const CountChange* change = game.changes.data();
  for (size_t i = 0; i < game.samples.size(); ++i) {
    const Sample& sample = game.samples[i];
    for (const Seat seat : sample.seats) {
      for (int left = sample.change_counts[seat]; left > 0; --left, ++change) {
        accumulators[seat].Add(Accumulator<kWidth>::Of(net.values, change->weight), change->count);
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

}  // namespace

// One game, forwards and back. A column is a sample, in which the seats stand one under the other.
// Only changes of count are stored, so the first layer is a running sum in both directions.
class NetModel::Pass {
 public:
  Pass(const NetModel& model, const PackedGame& game)
      : net_(model.layout()),
        values_(model.values_.data()),
        game_(game),
        size_(std::ssize(game.samples)),
        teams_(HasTeams(model.source_.variant)) {}

  SideValues Forward() {
    SideValues strengths = WithWidth(net_.width, [&](auto width) { return Accumulate<width>(); });
    // Every seat's head is the same, turned: laid side by side, they make one product.
    const auto head =
        HeadMatrix::Map(values_ + net_.hidden_weights(), Net::kHidden, net_.head_inputs());
    heads_.resize(kSeatCount * Net::kHidden, net_.head_inputs());
    ForEachBlock([&](int row, int column, int turned) {
      heads_.block(row, column, Net::kHidden, net_.activations()) =
          head.middleCols(turned, net_.activations());
    });
    hidden_.noalias() = heads_ * activations_;
    for (int i = 0; i < size_; ++i) {
      const Sample& sample = game_.samples[i];
      for (const Seat seat : sample.seats) {
        auto hidden = hidden_.col(i).segment<Net::kHidden>(seat * Net::kHidden).array();
        hidden = (hidden + HiddenAt(net_.hidden_biases())).max(0).min(kLargestHidden);
        strengths[i][Side(seat)] += (hidden * HiddenAt(net_.outputs())).sum();
      }
      for (double& strength : strengths[i]) strength *= sample.sharpness;
    }
    return strengths;
  }

  void Backward(const SideValues& of_strengths, float* gradient) {
    Eigen::Matrix4Xf errors = Eigen::Matrix4Xf::Zero(kSeatCount, size_);
    Eigen::MatrixXf slopes = Eigen::MatrixXf::Zero(hidden_.rows(), size_);
    for (int i = 0; i < size_; ++i) {
      const Sample& sample = game_.samples[i];
      for (const Seat seat : sample.seats) {
        const float error = errors(seat, i) = of_strengths[i][Side(seat)] * sample.sharpness;
        const HiddenVector hidden = hidden_.col(i).segment<Net::kHidden>(seat * Net::kHidden);
        const HiddenVector slope =
            error * HiddenAt(net_.outputs()) * Within(hidden, kLargestHidden);
        slopes.col(i).segment<Net::kHidden>(seat * Net::kHidden) = slope;
        HiddenVector::Map(gradient + net_.outputs()) += error * hidden;
        HiddenVector::Map(gradient + net_.hidden_biases()) += slope;
      }
    }
    const Eigen::MatrixXf of_heads = slopes * activations_.transpose();
    auto of_head =
        HeadMatrix::Map(gradient + net_.hidden_weights(), Net::kHidden, net_.head_inputs());
    ForEachBlock([&](int row, int column, int turned) {
      of_head.middleCols(turned, net_.activations()) +=
          of_heads.block(row, column, Net::kHidden, net_.activations());
    });
    const Eigen::MatrixXf of_activations = heads_.transpose() * slopes;
    WithWidth(net_.width, [&](auto width) { Distribute<width>(of_activations, errors, gradient); });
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
  void ForEachBlock(Visit visit) const {
    for (const Seat reader : kSeats) {
      for (const Seat seat : kSeats) {
        visit(reader * Net::kHidden, seat * net_.activations(),
              SeatsBetween(reader, seat) * net_.activations());
      }
    }
  }

  // Gives the linear part of the strengths.
  template <int kWidth>
  SideValues Accumulate() {
    using InputVector = Eigen::Array<float, kWidth, 1>;
    constexpr int kHalf = kWidth / 2;
    SideValues strengths(size_);
    clipped_.resize(kSeatCount * kWidth, size_);
    activations_.setZero(net_.head_inputs(), size_);
    PerSeat<InputVector> sums;
    sums.fill(InputVector::Map(values_ + net_.biases()));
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
          sum += count * InputVector::Map(values_ + change->weight * kWidth);
          if (change->weight >= kWeightCount) continue;
          linear += count * Eigen::Array2f::Map(values_ + net_.size() + 2 * change->weight);
        }
        sums[seat] = sum;
        halves[seat] = linear;
        sum = sum.max(0).min(1);
        clipped_.col(i).segment<kWidth>(seat * kWidth) = sum;
        activations_.col(i).segment<kHalf>(seat * kHalf) =
            sum.template head<kHalf>() * sum.template tail<kHalf>();
        strengths[i][Side(seat)] += linear[1] + sample.opening * (linear[0] - linear[1]);
      }
    }
    return strengths;
  }

  // A change of count holds for the rest of the game, so it answers for all errors from there on.
  template <int kWidth>
  void Distribute(const Eigen::MatrixXf& of_activations, const Eigen::Matrix4Xf& errors,
                  float* gradient) const {
    using InputVector = Eigen::Array<float, kWidth, 1>;
    constexpr int kHalf = kWidth / 2;
    PerSeat<InputVector> sums;
    sums.fill(InputVector::Zero());
    PerSeat<Eigen::Array2f> halves;
    halves.fill(Eigen::Array2f::Zero());
    const CountChange* change = game_.changes.data() + game_.changes.size();
    for (int i = size_ - 1; i >= 0; --i) {
      const Sample& sample = game_.samples[i];
      for (Seat seat = kSeatCount - 1; seat >= 0; --seat) {
        if (!sample.seats.contains(seat)) continue;
        const InputVector clipped = clipped_.col(i).segment<kWidth>(seat * kWidth);
        const auto above = of_activations.col(i).segment<kHalf>(seat * kHalf).array();
        InputVector slope;
        slope.template head<kHalf>() = above * clipped.template tail<kHalf>();
        slope.template tail<kHalf>() = above * clipped.template head<kHalf>();
        sums[seat] += slope * Within(clipped, 1);
        halves[seat] += errors(seat, i) * Eigen::Array2f(sample.opening, 1 - sample.opening);
        const InputVector sum = sums[seat];
        const Eigen::Array2f linear = halves[seat];
        for (int left = sample.change_counts[seat]; left > 0; --left) {
          const auto count = static_cast<float>((--change)->count);
          InputVector::Map(gradient + change->weight * kWidth) += count * sum;
          if (change->weight >= kWeightCount) continue;
          Eigen::Array2f::Map(gradient + net_.size() + 2 * change->weight) += count * linear;
        }
      }
    }
    for (const InputVector& sum : sums) InputVector::Map(gradient + net_.biases()) += sum;
  }

  NetLayout net_;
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
  const Net& net = weights.NetOrZeros();
  for (int i = 0; i < net.size(); ++i) {
    values_.push_back(net.values[i] / (i < net.outputs() ? Net::kOne : unit));
  }
  for (const Tapered& weight : weights.values) {
    values_.insert(values_.end(), {weight.opening / unit, weight.ending / unit});
  }
}

Weights NetModel::Quantised(int unit) const {
  Weights weights = source_;
  weights.scale = unit;
  for (const NetRow& row : weights.net ? weights.net->Rows() : NetRows()) {
    const int one = row.start < layout().outputs() ? Net::kOne : unit;
    for (int i = row.start; i < row.start + row.size; ++i) {
      weights.net->values[i] = static_cast<int16_t>(RoundedWithin(values_[i] * one, row.largest));
    }
  }
  for (int i = 0; i < kWeightCount; ++i) {
    if (TermOf(i) == Term::kMopUp) continue;
    weights.values[i] = {RoundedWithin(values_[linear() + 2 * i] * unit, Weights::kLargest),
                         RoundedWithin(values_[linear() + 2 * i + 1] * unit, Weights::kLargest)};
  }
  return weights;
}

double NetModel::Loss(const PackedGame& game, std::span<float> gradient) const {
  Pass pass(*this, game);
  const SideValues strengths = pass.Forward();
  const SideValues shares = SharesOf(strengths, game, 1);
  if (!gradient.empty()) pass.Backward(SlopesOf(strengths, shares, game), gradient.data());
  return CrossEntropy(shares, game, Aim::kTarget);
}

Net RandomNet(int width, std::mt19937_64& random) {
  Net net({width});
  const auto fill = [&](int first, int end, double middle, double spread) {
    for (int i = first; i < end; ++i) {
      const double value = middle + spread * (2 * RandomFraction(random) - 1);
      net.values[i] = static_cast<int16_t>(std::lround(Net::kOne * value));
    }
  };
  // Each factor starts halfway, so each activation starts at a quarter.
  fill(0, kWeightCount * width, 0, 0.01);
  fill(net.biases(), net.hidden_weights(), 0.5, 0);
  fill(net.hidden_weights(), net.hidden_biases(), 0, 0.25);
  // A hidden unit that starts below 0 in every position would never learn.
  for (int unit = 0; unit < Net::kHidden; ++unit) {
    const auto weights = net.values.begin() + net.hidden_weights() + unit * net.head_inputs();
    const int at_start = std::accumulate(weights, weights + net.head_inputs(), 0) / 4;
    net.values[net.hidden_biases() + unit] = static_cast<int16_t>(Net::kOne / 5 - at_start);
  }
  return net;
}

Net Resized(const Net& net, int width, std::mt19937_64& random) {
  Net resized = RandomNet(width, random);
  std::fill(resized.values.begin() + resized.hidden_weights(), resized.values.end(), 0);
  // The vectors and the hidden weights alike come in runs of one value for each activation.
  for (int run = 0; run < net.hidden_biases() / net.activations(); ++run) {
    std::copy_n(&net.values[run * net.activations()],
                std::min(net.activations(), resized.activations()),
                &resized.values[run * resized.activations()]);
  }
  std::copy(net.values.begin() + net.hidden_biases(), net.values.end(),
            resized.values.begin() + resized.hidden_biases());
  for (const NetRow& row : resized.Rows()) {
    for (int16_t& value : std::span(resized.values).subspan(row.start, row.size)) {
      value = static_cast<int16_t>(RoundedWithin(value, row.largest));
    }
  }
  return resized;
}

SideValues QuantisedStrengths(const Weights& weights, const PackedGame& game) {
  return WithWidth(weights.NetOrZeros().width,
                   [&](auto width) { return StrengthsAtWidth<width>(weights, game); });
}

}  // namespace quatro
