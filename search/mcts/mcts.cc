#include "search/mcts/mcts.h"

#include <algorithm>
#include <atomic>
#include <vector>

#include "search/mcts/root.h"
#include "search/ordering/see.h"

namespace quatro {
namespace {

// The best of many noisy values is too high, and only rivals are expected to slip. Among three
// players that shows as a rise in each seat's share on its own turn, so what is reported gives it
// back. It is the same in log-odds for every line, and does not change their order.
Shares WithoutOptimism(Shares shares, const Position& root, int depth) {
  const int optimism = std::min(5 * depth, 42);  // In thousandths.
  if (root.side_count() != 3 || root.rules().scores_points || shares == DrawnShares(root)) {
    return shares;
  }
  const int64_t own = shares[root.turn()];
  for (const Seat rival : root.alive() - SeatSet::Of(root.turn())) {
    const auto part = static_cast<int>(own * shares[rival] / kShareTotal * optimism / 1000);
    shares[rival] += part;
    shares[root.turn()] -= part;
  }
  return shares;
}

class MctsSearch {
 public:
  MctsSearch(const SearchTask& task, Graph& graph)
      : task_(task),
        graph_(graph),
        context_(task.context),
        playouts_(context_, graph, context_.main_thread(), task.meter),
        root_(context_, graph, task.moves, playouts_) {}

  SearchSummary Run() {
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
    return {.visits = root_.Visits()};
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
      if (count % 8 == 0 && context_.budget.IsPastTarget(kLeastPercent) &&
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
      const Shares shares = edge.has_value() ? WithoutOptimism(edge.shares.Unpack(), root, depth)
                                             : StaticShares(edge.move);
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
  graph_.NewSearch(/*is_shared=*/task.context.threads.size() > 1);
  return MctsSearch(task, graph_).Run();
}

}  // namespace quatro
