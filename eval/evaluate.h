// A position's strength for each seat: the sum of the weights that apply to it, blended by phase,
// and the net's correction.
#pragma once

#include <cstdint>
#include <memory>

#include "engine/position.h"
#include "eval/attack_map.h"
#include "eval/features.h"
#include "eval/weights.h"

namespace quatro {

// Evaluates one variant's positions, the quicker the more each is like the last. The result does
// not depend on that. Each thread needs its own.
class Evaluator {
 public:
  explicit Evaluator(const Weights& weights);

  // A seat that is out has a strength of 0, unless it can still have a place.
  Strengths Evaluate(const Position& position);
  // Costs next to nothing for the position that was evaluated last.
  const AttackMap& Map(const Position& position);

 private:
  // The sums of the weights, which are kept from one position to the next.
  struct Sums {
    virtual ~Sums() = default;
    // The `stale` groups are those that have changed since the last call.
    virtual Strengths Evaluate(const AttackMap& map, uint64_t stale) = 0;
  };
  template <int kWidth>
  class SumsOfWidth;

  bool HandsOver(const Position& position) const {
    return duel_ != nullptr && position.alive().size() == 2;
  }

  int scale_;
  std::unique_ptr<Evaluator> duel_;
  std::unique_ptr<Sums> sums_;
  AttackMap attack_map_;
  uint64_t mapped_key_ = 0;
  uint64_t stale_groups_ = 0;  // Those that the map has moved on from since they were summed.
};

}  // namespace quatro
