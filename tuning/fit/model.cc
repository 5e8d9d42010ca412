#include "tuning/fit/model.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace quatro {
namespace {

using Halves = std::array<double, 2>;

std::vector<PerSide<double>> StrengthsAlong(const Parameters& parameters, const PackedGame& game) {
  std::vector<PerSide<double>> strengths(game.samples.size());
  PerSide<Halves> sums{};
  const CountChange* change = game.changes.data();
  for (size_t i = 0; i < game.samples.size(); ++i) {
    const Sample& sample = game.samples[i];
    for (const Seat side : sample.sides) {
      Halves sum = sums[side];
      for (int left = sample.change_counts[side]; left > 0; --left, ++change) {
        sum[0] += change->count * parameters[2 * change->weight];
        sum[1] += change->count * parameters[2 * change->weight + 1];
      }
      sums[side] = sum;
      strengths[i][side] = sample.sharpness * (sum[1] + sample.opening * (sum[0] - sum[1]));
    }
  }
  return strengths;
}

PerSide<double> Softmax(const PerSide<double>& strengths, SeatSet sides, double inverse_scale) {
  double greatest = strengths[*sides];
  for (const Seat side : sides) greatest = std::max(greatest, strengths[side]);
  PerSide<double> shares{};
  double total = 0;
  for (const Seat side : sides) {
    total += shares[side] = std::exp((strengths[side] - greatest) * inverse_scale);
  }
  for (double& share : shares) share /= total;
  return shares;
}

const PerSide<float>& Wanted(const PackedGame& game, size_t sample, Aim aim) {
  return aim == Aim::kTarget ? game.samples[sample].target : game.result;
}

// A change of count holds for the rest of the game, so it answers for all the errors from there on.
void AddGradient(const PackedGame& game, const std::vector<PerSide<double>>& shares, Aim aim,
                 double scale, Parameters& gradient) {
  PerSide<Halves> errors{};
  const CountChange* change = game.changes.data() + game.changes.size();
  for (size_t i = game.samples.size(); i-- > 0;) {
    const Sample& sample = game.samples[i];
    for (Seat side = kSeatCount - 1; side >= 0; --side) {
      if (!sample.sides.contains(side)) continue;
      const double error =
          (shares[i][side] - Wanted(game, i, aim)[side]) * sample.sharpness / scale;
      const double opening = errors[side][0] += error * sample.opening;
      const double ending = errors[side][1] += error * (1 - sample.opening);
      for (int left = sample.change_counts[side]; left > 0; --left) {
        --change;
        gradient[2 * change->weight] += change->count * opening;
        gradient[2 * change->weight + 1] += change->count * ending;
      }
    }
  }
}

// Newton's step for the inverse of the scale.
double ScaleStep(const Parameters& parameters, std::span<const PackedGame> games, Aim aim,
                 double inverse_scale) {
  double slope = 0;
  double curvature = std::numeric_limits<double>::min();
  for (const PackedGame& game : games) {
    const std::vector<PerSide<double>> strengths = StrengthsAlong(parameters, game);
    for (size_t i = 0; i < strengths.size(); ++i) {
      const SeatSet sides = game.samples[i].sides;
      const PerSide<double> shares = Softmax(strengths[i], sides, inverse_scale);
      double mean = 0;
      for (const Seat side : sides) mean += shares[side] * strengths[i][side];
      for (const Seat side : sides) {
        const double lead = strengths[i][side] - mean;
        slope -= Wanted(game, i, aim)[side] * lead;
        curvature += shares[side] * lead * lead;
      }
    }
  }
  return -slope / curvature;
}

}  // namespace

Model Model::Of(const Weights& weights) {
  Model model = {.scale = static_cast<double>(weights.scale)};
  for (const Tapered& weight : weights.values) {
    model.parameters.push_back(weight.opening);
    model.parameters.push_back(weight.ending);
  }
  return model;
}

Weights Model::Rounded(Variant variant) const {
  const auto round = [](double value) {
    return static_cast<int>(
        std::lround(std::clamp<double>(value, -Weights::kLargest, Weights::kLargest)));
  };
  Weights weights = {.variant = variant, .scale = round(scale)};
  for (int i = 0; i < kWeightCount; ++i) {
    weights.values[i] = {round(parameters[2 * i]), round(parameters[2 * i + 1])};
  }
  return weights;
}

std::vector<PerSide<double>> Predict(const Model& model, const PackedGame& game) {
  std::vector<PerSide<double>> values = StrengthsAlong(model.parameters, game);
  for (size_t i = 0; i < values.size(); ++i) {
    values[i] = Softmax(values[i], game.samples[i].sides, 1 / model.scale);
  }
  return values;
}

double GameLoss(const Model& model, const PackedGame& game, Aim aim, Parameters* gradient) {
  const std::vector<PerSide<double>> shares = Predict(model, game);
  double loss = 0;
  for (size_t i = 0; i < shares.size(); ++i) {
    for (const Seat side : game.samples[i].sides) {
      const double share = std::max(shares[i][side], std::numeric_limits<double>::min());
      loss -= Wanted(game, i, aim)[side] * std::log(share);
    }
  }
  if (gradient != nullptr) AddGradient(game, shares, aim, model.scale, *gradient);
  return loss;
}

double MeanLoss(const Model& model, std::span<const PackedGame> games, Aim aim) {
  double loss = 0;
  for (const PackedGame& game : games) loss += GameLoss(model, game, aim);
  return loss / static_cast<double>(CountSamples(games));
}

double BestScale(const Parameters& parameters, std::span<const PackedGame> games, Aim aim) {
  constexpr int kMostSteps = 30;
  constexpr double kCloseEnough = 1e-3;
  constexpr double kFlattest = 1.0 / Weights::kLargest;
  // The loss curves most at the flat end, so steps from there do not overshoot.
  double inverse = kFlattest;
  for (int step = 0; step < kMostSteps; ++step) {
    const double last = inverse;
    inverse = std::clamp(last + ScaleStep(parameters, games, aim, last), kFlattest, 1.0);
    if (std::abs(inverse - last) < kCloseEnough * last) break;
  }
  return 1 / inverse;
}

}  // namespace quatro
