// The moves of a node of the graph, and the two rules of MCTS: which of them to follow,
// and what they make the node worth.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "engine/position.h"
#include "search/ordering/ranked_move.h"
#include "search/packed_shares.h"
#include "search/tunables.h"

namespace quatro {

struct Edge {
  static constexpr uint32_t kMostVisits = 1U << 31;

  // False until the first playout through it has come back.
  bool has_value() const { return !shares.empty(); }
  void AddVisit() { visits = std::min(visits + 1, kMostVisits); }

  PackedShares shares;  // Of the position that it leads to, as the last playout left them.
  uint32_t visits = 0;
  Move move = Move::None();
  uint16_t prior = 0;  // Out of 65,535 for all of a node's.
};

// The mover's share by the evaluation alone, in 32s.
using StaticValue = uint16_t;
StaticValue StaticValueOf(const Position& position, Score score, int scale);

// An edge for each of some moves, which must stand best first.
void MakeEdges(std::span<const RankedMove> ranked, const Tunables& tunables, Edge* edges);

// PUCT selection and the backup, from the side of a node's mover.
class Puct {
 public:
  Puct(const Position& position, Seat root, int scale, const Tunables& tunables)
      : mover_(position.turn()),
        side_size_(position.SideOf(mover_).size()),
        scale_(ScaleIn(position, scale)),
        is_rival_(position.AreEnemies(mover_, root)),
        tuned_(tunables) {}

  bool is_rival() const { return is_rival_; }

  // Whether every move tried so far has come out much worse than the position looked.
  bool IsAlarmed(std::span<const Edge> edges, StaticValue static_value) const;

  // PUCT: the edge with the best value for the mover, plus a bonus for being likely and untried.
  Edge& Select(std::span<Edge> edges, StaticValue static_value, int exploration) const;

  // A soft max-n: the mean of the edges' shares, by their visits and how much the mover likes them.
  // The node's value as a leaf counts as a few visits. Some edge must have a value.
  Shares Value(std::span<const Edge> edges, PackedShares leaf_value) const;

  // The move to play: the best for the mover, less a doubt that falls with its visits.
  Edge& Best(std::span<Edge> edges) const;

 private:
  class Regrets;

  Regrets RegretsOf(std::span<const Edge> edges) const;

  Seat mover_;
  int side_size_;
  int scale_;
  bool is_rival_;
  const Tunables& tuned_;
};

}  // namespace quatro
