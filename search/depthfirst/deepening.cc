#include "search/depthfirst/deepening.h"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <vector>

#include "search/alphabeta/paranoid.h"
#include "search/maxn/maxn.h"
#include "search/ordering/threats.h"

namespace quatro {
namespace {

void SortByScore(std::span<RootMove> moves) {
  std::ranges::stable_sort(moves, std::greater<>(), &RootMove::score);
}

// Ordered by static exchanges, so that there is a sensible move even if no node may be searched.
std::vector<RootMove> OrderStatically(const SearchContext& context, std::span<const Move> moves) {
  const Position& root = context.root();
  const Score level =
      ToScore(root, context.main_thread().evaluator.Evaluate(root), context.weights.scale, root);
  const Threats threats(context.main_thread().evaluator.Map(root), root.turn());
  std::vector<RootMove> ordered;
  Position next;
  for (const Move move : moves) {
    const Score score =
        std::clamp(level + threats.Exchange(root, move), -kMaxEstimate, kMaxEstimate);
    next.MakeMove(root, move);
    const bool wins = !root.rules().scores_points && (next.is_won() || IsMated(next));
    ordered.push_back({.line = {move}, .score = wins ? WinAt(1) : score});
  }
  SortByScore(ordered);
  return ordered;
}

class DeepeningSearch {
 public:
  DeepeningSearch(const SearchTask& task, TranspositionTable& table,
                  std::span<const std::unique_ptr<ThreadTables>> tables)
      : task_(task),
        context_(task.context),
        meter_(task.meter),
        algorithm_(AlgorithmFor(context_.options, context_.root())),
        table_(table),
        tables_(tables),
        moves_(OrderStatically(context_, task.moves)) {}

  SearchSummary Run() {
    const bool may_give_up = context_.options.selective && algorithm_ != Algorithm::kMaxN &&
                             context_.root().side_count() > 2;
    const HelperThreads::Batch batch = context_.helpers.Start(
        [this, moves = moves_](int number, const std::atomic<bool>& dismissed) {
          Help(moves, number, dismissed);
        });
    const std::unique_ptr<TreeSearch> search = MakeSearch(0, meter_);
    for (int depth = 1; depth <= task_.max_depth; ++depth) {
      const Finding& best = SearchLines(*search, depth);
      if (meter_.stopped()) break;
      if (may_give_up && IsLoss(moves_.front().score) && !context_.budget.IsHalfSpent()) {
        return {search->table_hits(), true};
      }
      if (HasThoughtEnough(best, depth)) break;
    }
    return {search->table_hits()};
  }

 private:
  std::unique_ptr<TreeSearch> MakeSearch(int thread, NodeMeter& meter) const {
    const TreeSearch::Resources resources = {context_, *context_.threads[thread], table_,
                                             *tables_[thread], meter};
    if (algorithm_ == Algorithm::kMaxN) return std::make_unique<MaxN>(resources);
    return std::make_unique<Paranoid>(resources, algorithm_);
  }

  // Lazy SMP: threads that searched in step would only do the same work twice. So odd ones keep a
  // ply ahead, and each takes the later root moves in an order of its own.
  void Help(std::vector<RootMove> moves, int number, const std::atomic<bool>& dismissed) {
    NodeMeter meter(context_.budget, &dismissed);
    const std::unique_ptr<TreeSearch> search = MakeSearch(number, meter);
    const size_t start = 1 + (moves.size() - 1) * number / context_.threads.size();
    std::rotate(moves.begin() + 1, moves.begin() + start, moves.end());
    for (int depth = 1 + number % 2; depth <= kMaxDepth && meter.Book(); ++depth) {
      search->SearchRoot(moves, depth);
      const std::lock_guard lock(mutex_);
      if (moves.front().depth > deepest_.depth) deepest_ = moves.front();
    }
    meter.Book();
  }

  const Finding& SearchLines(TreeSearch& search, int depth) {
    const std::span<RootMove> lines =
        std::span(moves_).first(std::min<size_t>(context_.options.multi_pv, moves_.size()));
    for (size_t rank = 0; rank < lines.size() && !meter_.stopped(); ++rank) {
      search.SearchRoot(std::span(moves_).subspan(rank), depth);
      // A later line is searched with a fuller table, and can come out ahead.
      SortByScore(lines.first(rank + (meter_.stopped() ? 0 : 1)));
    }
    if (lines.size() == 1 && meter_.stopped()) {
      const std::lock_guard lock(mutex_);
      if (deepest_.depth > lines.front().depth) return task_.publisher.Publish({&deepest_, 1});
    }
    return task_.publisher.Publish(lines);
  }

  bool HasThoughtEnough(const Finding& found, int depth) {
    const RootMove& best = moves_.front();
    const int plies_to_end = kWinScore - std::abs(found.root_move.score);
    if (found.mate && context_.options.multi_pv == 1 && context_.budget.is_limited() &&
        depth >= plies_to_end + 2) {
      return true;
    }
    if (moves_.size() == 1 && context_.budget.has_target()) return true;

    // More time while the best move keeps changing, or its score is falling.
    stable_iterations_ = best.move() == last_best_ ? stable_iterations_ + 1 : 0;
    const int doubt = std::max(160 - 20 * stable_iterations_, 70);
    const int worry = std::clamp((last_score_ - best.score) / 2, 0, 60);
    last_best_ = best.move();
    last_score_ = best.score;
    return context_.budget.IsPastTarget(doubt + worry);
  }

  const SearchTask& task_;
  const SearchContext& context_;
  NodeMeter& meter_;
  const Algorithm algorithm_;
  TranspositionTable& table_;
  std::span<const std::unique_ptr<ThreadTables>> tables_;
  std::vector<RootMove> moves_;
  std::mutex mutex_;
  RootMove deepest_;  // The best line of whichever helper has got furthest.

  // For spending time where the choice is hard.
  Move last_best_ = Move::None();
  Score last_score_ = 0;
  int stable_iterations_ = 0;
};

}  // namespace

void IterativeDeepening::SetThreads(int count) {
  while (std::ssize(tables_) < count) tables_.push_back(std::make_unique<ThreadTables>());
  tables_.resize(count);
}

void IterativeDeepening::Clear() {
  for (const auto& tables : tables_) {
    std::construct_at(&tables->evaluations);
    std::construct_at(&tables->ordering.history);
  }
}

SearchSummary IterativeDeepening::Search(const SearchTask& task) {
  table_.NewSearch();
  return DeepeningSearch(task, table_, tables_).Run();
}

}  // namespace quatro
