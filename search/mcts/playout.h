#pragma once

#include <optional>
#include <vector>

#include "search/context.h"
#include "search/mcts/graph.h"
#include "search/mcts/puct.h"
#include "search/mcts/quiescence.h"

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
  int selective_depth() const { return selective_depth_; }

 private:
  std::optional<Shares> Arrive(const Edge& edge);
  std::optional<Shares> Descend(Graph::Node node, uint64_t key);
  Graph::Node Expand(uint64_t key, PackedShares leaf_value);
  void AddAssists(const Graph::Node& node);
  void ReplaceEdges(const Graph::Node& node, std::span<const RankedMove> ranked) const;
  std::vector<RankedMove> RankAll(std::span<const Move> moves, std::span<const Move> assists);
  bool IsDueToWiden(const Graph::Node& node, const Puct& puct) const;
  void Widen(const Graph::Node& node);
  Shares WithRepetition(const Shares& shares) const;

  const SearchContext& context_;
  Graph& graph_;
  ThreadState& thread_;
  Path& path_;
  NodeMeter& meter_;
  Quiescence quiescence_;
  int selective_depth_ = 0;
};

}  // namespace quatro
