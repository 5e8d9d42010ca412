#include "tuning/fit/model.h"

#include <algorithm>
#include <cmath>

namespace quatro {
namespace {

using Halves = std::array<double, 2>;

SideValues StrengthsAlong(const Parameters& parameters, const PackedGame& game) {
  SideValues strengths(game.samples.size());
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

// A change of count holds for the rest of the game, so it answers for all the errors from there on.
void AddGradient(const PackedGame& game, const SideValues& shares, Aim aim, double scale,
                 Parameters& gradient) {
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

SideValues Predict(const Model& model, const PackedGame& game) {
  return SharesOf(StrengthsAlong(model.parameters, game), game, model.scale);
}

double GameLoss(const Model& model, const PackedGame& game, Aim aim, Parameters* gradient) {
  const SideValues shares = Predict(model, game);
  if (gradient != nullptr) AddGradient(game, shares, aim, model.scale, *gradient);
  return CrossEntropy(shares, game, aim);
}

double MeanLoss(const Model& model, std::span<const PackedGame> games, Aim aim) {
  double loss = 0;
  for (const PackedGame& game : games) loss += GameLoss(model, game, aim);
  return loss / static_cast<double>(CountSamples(games));
}

double BestScale(const Parameters& parameters, std::span<const PackedGame> games, Aim aim) {
  return BestScale([&](const PackedGame& game) { return StrengthsAlong(parameters, game); }, games,
                   aim);
}

}  // namespace quatro
