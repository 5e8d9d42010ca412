// The evaluation and its shares in floating point, with the loss and its slope.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "eval/weights.h"
#include "tuning/fit/dataset.h"
#include "tuning/fit/loss.h"

namespace quatro {

// A number for each half of each weight: the opening's at 2 * WeightIndex(), then the ending's.
using Parameters = std::vector<double>;
inline constexpr int kParameterCount = 2 * kWeightCount;

struct Model {
  static Model Of(const Weights& weights);
  Weights Rounded(Variant variant) const;

  Parameters parameters;
  double scale = 1;
};

// Each side's expected score, for each of the game's samples.
SideValues Predict(const Model& model, const PackedGame& game);

// The cross-entropy, summed over the game's samples. Its slope is added to `gradient`, if any.
double GameLoss(const Model& model, const PackedGame& game, Aim aim,
                Parameters* gradient = nullptr);
// For each sample, on average.
double MeanLoss(const Model& model, std::span<const PackedGame> games, Aim aim);

double BestScale(const Parameters& parameters, std::span<const PackedGame> games, Aim aim);

}  // namespace quatro
