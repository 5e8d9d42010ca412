// The two rules of MCTS: which of a node's edges to follow, and what they make the node worth.
#pragma once

#include <span>

#include "engine/position.h"
#include "search/mcts/edges.h"
#include "search/tunables.h"

namespace quatro {

// PUCT selection and the backup, from the side of a node's mover.
class Puct {
 public:
  Puct(const Position& position, Seat root, int scale, const Tunables& tunables)
      : mover_(position.turn()),
        most_share_(MostShare(position.variant())),
        scale_(ScaleIn(position, scale)),
        is_rival_(position.AreEnemies(mover_, root)),
        is_chance_(is_rival_ && position.ZombieIsToMove()),
        tuned_(tunables) {}

  bool is_rival() const { return is_rival_; }

  // Whether every move tried so far has come out much worse than `first_sight`, which is the
  // mover's share before the node was expanded.
  bool IsAlarmed(const EdgeBlock& edges, int first_sight) const;

  // PUCT: the edge with the best value for the mover, plus a bonus for being likely and untried.
  // Returns its place among all the blocks' edges.
  int Select(std::span<const EdgeBlock> blocks, int first_sight, int exploration) const;

  // A soft max-n: the mean of the edges' shares, by their visits and how much the mover likes them.
  // The node's value as a leaf counts as a few visits. Some edge must have a value.
  Shares Value(const EdgeBlock& edges, PackedShares leaf_value) const;

  // The move to play: the best for the mover, less a doubt that falls with its visits.
  Edge& Best(std::span<Edge> edges) const;

 private:
  // The mover's share times what it lacks of the most. Log-odds change as its inverse.
  float SpreadAt(int share) const;
  float SlopeAt(int share) const;

  Seat mover_;
  int most_share_;
  int scale_;
  bool is_rival_;
  bool is_chance_;  // Another seat's zombie moves at random.
  const Tunables& tuned_;
};

}  // namespace quatro
