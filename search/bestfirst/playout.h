#pragma once

#include <optional>
#include <vector>

#include "search/bestfirst/leaf.h"
#include "search/job.h"
#include "search/ordering/self_interest.h"

namespace quatro {

// One thread's walks down the graph. Each follows the most urgent edges to one that is new, judges
// the position there, and brings the values on its way up to date.
class Playouts {
 public:
  Playouts(const Job& job, Workspace& workspace, NodeMeter& meter);

  // Returns the value of the position after a move of the root; nothing if the budget ran out.
  std::optional<Shares> Play(Move move, bool is_new);

  // The move, and the best play that the graph knows after it.
  std::vector<Move> LineOf(Move move);

  // Of the position at the end of the path, which between playouts is the root.
  uint64_t Key() const;
  EdgeJudge Judge() const {
    return {path_.position(), path_.root().turn(), job_.weights.scale, job_.options.tunables};
  }
  SelfInterest& self_interest() { return self_interest_; }
  int selective_depth() const { return selective_depth_; }

 private:
  std::optional<Shares> Arrive(bool is_new);
  std::optional<Shares> Descend(Graph::Node node);
  Graph::Node Expand(SelfInterest::Care care);

  const Job& job_;
  Path& path_;
  NodeMeter& meter_;
  LeafJudge leaves_;
  SelfInterest self_interest_;
  int selective_depth_ = 0;
};

// Gives `edges` what is known of the same moves in `known`.
void InheritValues(std::span<const Edge> known, std::span<Edge> edges);

}  // namespace quatro
