#pragma once

#include <span>

#include "search/context.h"
#include "search/ordering/ranked_move.h"

namespace quatro {

// The policy: the odds that a player who looks after itself chooses each move, above all by what
// the move gains, against passing, in a one-ply evaluation. They are the priors of MCTS.
// Alpha-beta's histories cannot stand in for them, since they learn what hurts the root's side.
class Policy {
 public:
  // Every evaluation counts as a node. Once there are none left, exchanges alone decide.
  Policy(const Tunables& tunables, int scale, ThreadState& thread, NodeMeter& meter)
      : tunables_(tunables), scale_(scale), thread_(thread), meter_(meter) {}

  enum Precision : uint8_t {
    kCached,  // A quiet move gains what it last did.
    kFresh,   // The result depends on the position alone.
  };

  // Fills the front of `best` with the likeliest of `moves`, in order, and returns that. A rank is
  // the move's log-odds, in hundredths.
  std::span<RankedMove> Rank(const Position& position, std::span<const Move> moves,
                             std::span<RankedMove> best, Precision precision);

  // What the last ranking's gains are counted from.
  Score if_passing() const { return if_passing_; }

 private:
  class Ranking;

  const Tunables& tunables_;
  int scale_;
  ThreadState& thread_;
  NodeMeter& meter_;
  Score if_passing_ = 0;
};

}  // namespace quatro
