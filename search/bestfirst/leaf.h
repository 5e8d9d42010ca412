#pragma once

#include <optional>

#include "search/job.h"

namespace quatro {

// The value of the position at the end of a thread's path, without a node of the graph.
class LeafJudge {
 public:
  LeafJudge(const Job& job, Workspace& workspace, NodeMeter& meter)
      : job_(job), workspace_(workspace), path_(workspace.path), meter_(meter) {}

  // If the game is over, or as good as drawn.
  std::optional<Shares> Outcome() const;

  // The evaluation, once each player in turn has struck the blow that he has, if it pays him.
  Shares Quiesce() { return Quiesce(Estimate(), job_.options.tunables.leaf_strikes); }

 private:
  Shares Quiesce(const Shares& standing, int strikes_left);
  Shares Estimate();
  Move FindStrike() const;

  const Job& job_;
  Workspace& workspace_;
  Path& path_;
  NodeMeter& meter_;
};

}  // namespace quatro
