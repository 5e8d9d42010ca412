#pragma once

#include <optional>
#include <vector>

#include "search/context.h"
#include "search/mcts/graph.h"
#include "search/mcts/quiescence.h"
#include "search/ordering/policy.h"

namespace quatro {

// One thread's walks down the graph. Each follows the most urgent edges to one that is new, judges
// the position there, and brings the values on its way up to date.
class Playouts {
 public:
  Playouts(const SearchContext& context, Graph& graph, ThreadState& thread, NodeMeter& meter);

  // Returns the new value of an edge of the root; nothing if the budget ran out.
  std::optional<Shares> Play(const Edge& edge);

  // The move, and the best play that the graph knows after it.
  std::vector<Move> LineOf(Move move);

  // Of the position at the end of the path, which between playouts is the root.
  uint64_t Key() const;
  Puct MakePuct() const {
    return {path_.position(), path_.root().turn(), context_.weights.scale,
            context_.options.tunables};
  }
  Policy& policy() { return policy_; }
  int selective_depth() const { return selective_depth_; }

 private:
  std::optional<Shares> Arrive(const Edge& edge);
  std::optional<Shares> Descend(Graph::Node node);
  Graph::Node Expand(PackedShares leaf_value);
  bool IsDueToWiden(const Graph::Node& node, const Puct& puct) const;
  Graph::Node Widen(Graph::Node node);
  Graph::Node Store(std::span<const RankedMove> moves, PackedShares leaf_value,
                    Graph::Widening widening);

  const SearchContext& context_;
  Graph& graph_;
  Path& path_;
  NodeMeter& meter_;
  Quiescence quiescence_;
  Policy policy_;
  int selective_depth_ = 0;
};

// Gives `edges` what is known of the same moves in `known`.
void InheritValues(std::span<const Edge> known, std::span<Edge> edges);

}  // namespace quatro
