// A position's strength for each seat: the sum of the weights that apply to it, blended by phase,
// and the net's correction.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/position.h"
#include "eval/attack_map.h"
#include "eval/features.h"
#include "eval/net/head.h"
#include "eval/weights.h"

namespace quatro {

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
  template <bool kWithNet>
  class Tally;

  // The weights, or the net's vectors, and the sums of them that are kept.
  template <typename Sum>
  struct Table {
    std::vector<Sum> weights;
    std::vector<Sum>
        piece_square;  // By PieceSquareIndex(): the terms that need only a piece and a square.
    std::array<Sum, 64> groups{};
    PerSeat<Sum> seats{};  // Of the seat's groups.
  };

  template <bool kWithNet>
  void BuildPieceSquareTable(const Rules& rules);
  template <bool kWithNet>
  Strengths EvaluateWith(const Position& position);

  bool HandsOver(const Position& position) const {
    return duel_ != nullptr && position.alive().size() == 2;
  }

  int scale_;
  bool is_duel_;
  std::unique_ptr<Evaluator> duel_;

  // Each is a Tapered in one word, the ending's half on top, so that both add and multiply at once.
  Table<int64_t> linear_;
  Table<Accumulator> net_;
  std::optional<NetHead> head_;

  AttackMap attack_map_;
  uint64_t stale_groups_ = 0;  // Those that the map has moved on from since they were summed.
};

}  // namespace quatro
