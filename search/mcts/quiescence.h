#pragma once

#include <optional>

#include "search/context.h"

namespace quatro {

// Quiescence search for MCTS: the value of the position at the end of a thread's path, without a
// node of the graph.
class Quiescence {
 public:
  Quiescence(const SearchContext& context, ThreadState& thread, NodeMeter& meter)
      : context_(context), thread_(thread), path_(thread.path), meter_(meter) {}

  // If the game is over, or as good as drawn.
  std::optional<Shares> Outcome() const;

  // The evaluation, once each player in turn has played its best tactical move, if that pays.
  Shares Quiesce() { return Quiesce(Estimate(), context_.options.tunables.leaf_strikes); }

 private:
  Shares Quiesce(const Shares& stand_pat, int plies_left);
  Shares Estimate();
  Move BestTacticalMove() const;

  const SearchContext& context_;
  ThreadState& thread_;
  Path& path_;
  NodeMeter& meter_;
};

}  // namespace quatro
