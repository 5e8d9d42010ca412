#pragma once

#include <span>

#include "search/job.h"
#include "search/ordering/ranked_move.h"

namespace quatro {

// Orders moves by the odds that a player who looks after himself chooses them, above all by what
// they gain him, against passing, in a one-ply evaluation. The paranoid family's histories cannot:
// they learn what hurts the root's side.
class SelfInterest {
 public:
  // Every evaluation counts as a node. Once there are none left, exchanges alone decide.
  SelfInterest(const Tunables& tunables, int scale, Workspace& workspace, NodeMeter& meter)
      : tunables_(tunables), scale_(scale), workspace_(workspace), meter_(meter) {}

  enum Care : uint8_t {
    kQuick,     // A quiet move gains what it last did.
    kThorough,  // The result depends on the position alone.
  };

  // Fills the front of `best` with the likeliest of `moves`, in order, and returns that. A rank is
  // the move's log-odds, in hundredths.
  std::span<RankedMove> Rank(const Position& position, std::span<const Move> moves,
                             std::span<RankedMove> best, Care care);

  // What the last ranking's gains are counted from.
  Score if_passing() const { return if_passing_; }

 private:
  class Ranking;

  const Tunables& tunables_;
  int scale_;
  Workspace& workspace_;
  NodeMeter& meter_;
  Score if_passing_ = 0;
};

}  // namespace quatro
