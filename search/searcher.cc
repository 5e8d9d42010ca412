#include "search/searcher.h"

#include <algorithm>

#include "search/maxn.h"
#include "search/paranoid.h"
#include "search/reporter.h"

namespace quatro {

struct Searcher::State {
  SearchOptions options;
  TranspositionTable table;
  std::unique_ptr<Workspace> workspace = std::make_unique<Workspace>();
};

Searcher::Searcher() : state_(std::make_unique<State>()) {
  if (!ResizeHash(kDefaultHashMiB).ok()) throw std::bad_alloc();
}

Searcher::~Searcher() = default;

SearchOptions& Searcher::options() { return state_->options; }

absl::Status Searcher::ResizeHash(int mebibytes) { return state_->table.Resize(mebibytes); }

void Searcher::Clear() {
  state_->table.Clear();
  state_->workspace = std::make_unique<Workspace>();
}

SearchResult Searcher::Search(const Game& game, const Limits& limits, const Signals& signals,
                              const LineCallback& on_line) {
  const SearchOptions& options = state_->options;
  Budget budget(PlanTime(limits, options.move_overhead, game.position()), limits.nodes, signals);
  std::vector<RootMove> moves;
  for (const Move move : limits.root_moves.empty() ? game.LegalMoves() : limits.root_moves) {
    moves.push_back({.line = {move}});
  }
  if (moves.empty()) return {};

  const Job job = {game, options, options.weights.of(game.variant()), state_->table, budget};
  state_->table.NewSearch();
  std::unique_ptr<TreeSearch> search;
  if (options.algorithm == Algorithm::kMaxN) {
    search = std::make_unique<MaxN>(job, *state_->workspace);
  } else {
    search = std::make_unique<Paranoid>(job, *state_->workspace);
  }
  Reporter reporter(job, PawnWorth(job.weights), on_line);
  for (int depth = 1; depth <= std::min(limits.depth.value_or(kMaxDepth), kMaxDepth); ++depth) {
    search->SearchRoot(moves, depth);
    const bool stopped = !search->meter().Book();
    reporter.Report({moves.front()}, 1);
    if (stopped || budget.IsPastTarget(100)) break;
  }
  SearchResult result = reporter.Result();
  result.table_hits = search->table_hits();
  return result;
}

}  // namespace quatro
