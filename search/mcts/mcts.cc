#include "search/mcts/mcts.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <vector>

#include "search/mcts/playout.h"
#include "search/ordering/see.h"

namespace quatro {
namespace {

// The root, which unlike the nodes of the graph has an edge for every move.
class Root {
 public:
  Root(const SearchContext& context, Graph& graph, std::span<const Move> moves, Playouts& playouts)
      : context_(context),
        puct_(playouts.MakePuct()),
        key_(playouts.Key()),
        line_count_(std::min<size_t>(context.options.multi_pv, moves.size())),
        edges_(moves.size()) {
    std::vector<RankedMove> ranked(moves.size());
    playouts.policy().Rank(context.root(), moves, ranked, Policy::kFresh);
    static_value_ = puct_.StaticValueOf(playouts.policy().if_passing());
    MakeEdges(ranked, context.options.tunables, edges_.data());
    InheritValues(graph.Find(key_).edges(), edges_);
  }

  int64_t playouts() const { return playouts_; }

  void PlayOut(Playouts& playouts) {
    std::unique_lock lock(lock_);
    Edge& edge = Select();
    edge.visits = std::min(edge.visits + 1, Edge::kMostVisits);
    const Edge followed = edge;
    lock.unlock();
    const std::optional<Shares> shares = playouts.Play(followed);
    lock.lock();
    if (shares) edge.shares = PackedShares(*shares);
  }

  // The edges of the lines to report, the best first.
  std::vector<Edge> Leaders() {
    std::vector<Edge> edges = Snapshot();
    for (size_t rank = 0; rank < line_count_; ++rank) {
      const auto best =
          edges.begin() + (&puct_.Best(std::span(edges).subspan(rank)) - edges.data());
      std::rotate(edges.begin() + rank, best, best + 1);
    }
    edges.resize(line_count_);
    return edges;
  }

  // How many of the playouts have gone to the best move, in percent.
  int Agreement() {
    std::vector<Edge> edges = Snapshot();
    int64_t visits = 1;
    for (const Edge& edge : edges) visits += edge.visits;
    return static_cast<int>(int64_t{100} * puct_.Best(edges).visits / visits);
  }

 private:
  std::vector<Edge> Snapshot() {
    const std::lock_guard lock(lock_);
    return edges_;
  }

  // The lines take turns. Each chooses among the moves that those before it have left.
  Edge& Select() {
    const int exploration = context_.options.tunables.root_exploration;
    const size_t rank = playouts_++ % line_count_;
    if (rank == 0) {
      unclaimed_.clear();
      if (line_count_ == 1) return puct_.Select(edges_, static_value_, exploration);
      unclaimed_ = edges_;
    }
    const Move move = puct_.Select(unclaimed_, static_value_, exploration).move;
    std::erase_if(unclaimed_, [&](const Edge& edge) { return edge.move == move; });
    return *std::ranges::find(edges_, move, &Edge::move);
  }

  const SearchContext& context_;
  const Puct puct_;
  const uint64_t key_;
  const size_t line_count_;
  StaticValue static_value_ = 0;
  SpinLock lock_;
  std::vector<Edge> edges_;
  std::vector<Edge> unclaimed_;
  std::atomic<int64_t> playouts_ = 0;
};

class MctsSearch {
 public:
  MctsSearch(const SearchTask& task, Graph& graph)
      : task_(task),
        graph_(graph),
        context_(task.context),
        playouts_(context_, graph, context_.main_thread(), task.meter),
        root_(context_, graph, task.moves, playouts_) {}

  void Run() {
    const HelperThreads::Batch batch =
        context_.helpers.Start([this](int number, const std::atomic<bool>& dismissed) {
          NodeMeter meter(context_.budget, &dismissed);
          Playouts playouts(context_, graph_, *context_.threads[number], meter);
          while (!meter.stopped()) root_.PlayOut(playouts);
          meter.Book();
        });
    for (int depth = 1; depth <= task_.max_depth; ++depth) {
      const bool completed = Reach(depth);
      const Finding& best = Publish(completed ? depth : depth - 1);
      const bool is_settled =
          best.mate > 0 && context_.options.multi_pv == 1 && context_.budget.is_limited();
      const bool is_forced = task_.moves.size() == 1 && context_.budget.has_target();
      if (!completed || is_settled || is_forced || task_.meter.stopped()) break;
    }
  }

 private:
  // False if it is time to move before that.
  bool Reach(int depth) {
    const int64_t goal = int64_t{16} << std::min(depth, 50);
    for (int count = 1; root_.playouts() < goal; ++count) {
      root_.PlayOut(playouts_);
      if (task_.meter.stopped()) return false;
      // The less the playouts agree, the longer they go on.
      constexpr int kLeastPercent = 100;
      if (count % 32 == 0 && context_.budget.IsPastTarget(kLeastPercent) &&
          context_.budget.IsPastTarget(kLeastPercent + 3 * (100 - root_.Agreement()) / 2)) {
        return false;
      }
    }
    return true;
  }

  const Finding& Publish(int depth) {
    const Position& root = context_.root();
    std::vector<RootMove> lines;
    for (const Edge& edge : root_.Leaders()) {
      const Shares shares = edge.has_value() ? edge.shares.Unpack() : StaticShares(edge.move);
      lines.push_back({.line = playouts_.LineOf(edge.move),
                       .score = ScoreOfShare(root, shares[root.turn()], context_.weights.scale),
                       .shares = shares,
                       .depth = depth,
                       .selective_depth = playouts_.selective_depth()});
    }
    return task_.publisher.Publish(lines);
  }

  // For a move that there was no time to search.
  Shares StaticShares(Move move) const {
    const Position& root = context_.root();
    Strengths strengths = context_.main_thread().evaluator.Evaluate(root);
    strengths[root.turn()] += See(root, move);
    return ToShares(root, strengths, context_.weights.scale);
  }

  const SearchTask& task_;
  Graph& graph_;
  const SearchContext& context_;
  Playouts playouts_;
  Root root_;
};

}  // namespace

SearchSummary Mcts::Search(const SearchTask& task) {
  graph_.NewSearch();
  MctsSearch(task, graph_).Run();
  return {};
}

}  // namespace quatro
