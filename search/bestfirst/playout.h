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

  // Returns the new value of an edge of the root; nothing if the budget ran out.
  std::optional<Shares> Play(const Edge& edge);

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
  std::optional<Shares> Arrive(const Edge& edge);
  std::optional<Shares> Descend(Graph::Node node);
  Graph::Node Expand(SelfInterest::Care care, PackedShares first_sight);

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
