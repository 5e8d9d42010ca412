// A position's strength for each seat: the sum of the weights that apply to him, blended by phase.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/position.h"
#include "eval/attack_map.h"
#include "eval/weights.h"

namespace quatro {

using Strengths = PerSeat<int>;

// From kFullPhase, with as many men other than pawns as at the start, down to 0 with kings alone.
int Phase(const Position& position);

// Evaluates one variant's positions, the quicker the more each is like the last. The result does
// not depend on that. Each thread needs its own.
class Evaluator {
 public:
  explicit Evaluator(const Weights& weights);

  // A seat that is out has a strength of 0.
  Strengths Evaluate(const Position& position);
  // Costs next to nothing for the position that was evaluated last.
  const AttackMap& Map(const Position& position);

 private:
  class Tally;

  // Each is a Tapered in one word, the ending's half on top, so that both add and multiply at once.
  std::vector<int64_t> weights_;
  std::vector<int64_t> standing_;  // By owner, type and square: the terms that need nothing else.

  AttackMap attack_map_;
  uint64_t stale_troops_ = 0;  // Those that the map has moved on from since they were summed.
  std::array<int64_t, 64> troop_sums_{};
  PerSeat<int64_t> seat_sums_{};  // Of the seat's troops.
};

// As an Evaluator gives them, but from Features(): slower for each position, with no setting up.
Strengths Evaluate(const Position& position, const Weights& weights);

inline constexpr int kWholeFeature = 256;

// A sum of weights, each counted in parts of kWholeFeature.
class FeatureSum {
 public:
  void Add(const Tapered& weight, int64_t parts) {
    opening_ += weight.opening * parts;
    ending_ += weight.ending * parts;
  }
  int At(int phase) const {
    return static_cast<int>((opening_ * phase + ending_ * (kFullPhase - phase)) /
                            (kFullPhase * kWholeFeature));
  }

 private:
  int64_t opening_ = 0;
  int64_t ending_ = 0;
};

// One use of one weight. A weight may stand in a list more than once.
struct Feature {
  Seat seat = 0;
  int weight = 0;  // A WeightIndex().
  int count = 0;
  int part = kWholeFeature;  // Less while mopping up takes over from the other terms.
};

// What Evaluate() adds up, as emitted by the same code. For the tuner, and for explaining.
std::vector<Feature> Features(const Position& position);

// Two players are left, and neither has a man that can force a win.
bool IsDrawnMaterial(const Position& position);

}  // namespace quatro
