// The whole evaluation, net and terms, in floating point: what the trainer moves.
#pragma once

#include <random>
#include <span>
#include <vector>

#include "eval/weights.h"
#include "tuning/train/loss.h"

namespace quatro {

class NetModel {
 public:
  // Linear weights get a net of zeros, which has no gradient and is not written.
  explicit NetModel(const Weights& weights);
  // With `unit` of strength for a log-odds of 1. Mopping up is not trained, and stays as it was.
  Weights Quantised(int unit) const;

  // The net's values stand first, as its layout has them. From linear() on stands each term's
  // weight for the opening and for the ending. Strengths are in log-odds.
  const NetLayout& layout() const { return source_.NetOrZeros(); }
  int linear() const { return layout().size(); }
  std::span<float> values() { return values_; }
  std::span<const float> values() const { return values_; }

  // The cross-entropy against the targets, summed over the game's samples. Its slope is added to
  // `gradient`, unless that is empty.
  double Loss(const PackedGame& game, std::span<float> gradient = {}) const;

 private:
  class Pass;

  Weights source_;
  std::vector<float> values_;
};

// A net that changes no strength yet, and is ready to learn.
Net RandomNet(int width, std::mt19937_64& random);
// The same net with new units, which change no strength yet. A narrower one loses its last units.
Net Resized(const Net& net, int width, std::mt19937_64& random);

// By the engine's own integers, times each sample's sharpness.
SideValues QuantisedStrengths(const Weights& weights, const PackedGame& game);

}  // namespace quatro
