// The evaluation as a list of counts, emitted by the code that the search runs. For the tuner, for
// explaining, and for a single position, which is not worth an Evaluator.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "engine/position.h"
#include "eval/attack_map.h"
#include "eval/weights.h"

namespace quatro {

using Strengths = PerSeat<int>;

// From kFullPhase, with as many pieces other than pawns as at the start, down to 0 with kings
// alone.
int Phase(const Position& position);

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
  int weight = 0;  // A WeightIndex(), or an input of the net.
  int count = 0;
  int part = kWholeFeature;  // Less while mopping up takes over from the other terms.
};

// `is_duel` is that of the weights that the features are for.
std::vector<Feature> Features(const Position& position, bool is_duel = false);
// The terms but for mopping up, and the inputs that only the net has.
std::vector<Feature> NetInputs(const AttackMap& map, bool is_duel = false);

// The net's part of each seat's strength.
Strengths NetCorrections(const Position& position, const Net& net, bool is_duel = false);

// What a lead counts for in a duel, where a small one is mostly drawn and a large one mostly won.
// It counts 2/3 up to 3/4 of the scale, and 4/3 beyond.
template <typename Number>
Number DuelLead(Number lead, Number scale) {
  const Number small = 3 * scale / 4;
  return (4 * lead - 2 * std::clamp(lead, -small, small)) / 3;
}
// Its slope, at a scale of 1.
inline double DuelSlope(double lead) { return (std::abs(lead) < 0.75 ? 2.0 : 4.0) / 3; }

// What the duel's weights, with scale `from`, mean by these strengths at scale `to`.
Strengths FromDuel(const Position& position, Strengths strengths, int from, int to);

// As an Evaluator gives them.
Strengths Evaluate(const Position& position, const Weights& weights);

}  // namespace quatro
