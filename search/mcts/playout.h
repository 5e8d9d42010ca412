#pragma once

#include <algorithm>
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

  // A few more playouts change little at an edge that has had many. So they go down it together, as
  // a batch, which saves walking the top of the graph and keeps threads out of each other's caches.
  int BatchFor(int visits, int most) const {
    return std::min(1 + visits / context_.options.tunables.batch_visits, most);
  }
  // Sends `count` playouts down an edge, and returns its new value; nothing if the budget ran out.
  std::optional<Shares> Play(const Edge& edge, int count);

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
  std::optional<Shares> Arrive(const Edge& edge, int count);
  std::optional<Shares> Descend(Graph::Node node, uint64_t key, int count);
  void Visit(const Graph::Node& node, const Puct& puct, int count);
  Graph::Node Expand(uint64_t key, PackedShares leaf_value);
  void AddAssists(const Graph::Node& node);
  void ReplaceEdges(const Graph::Node& node, std::span<const RankedMove> ranked) const;
  std::vector<RankedMove> RankAll(std::span<const Move> moves, std::span<const Move> assists);
  bool IsDueToWiden(const Graph::Node& node, const Puct& puct, int earlier_visits) const;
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
