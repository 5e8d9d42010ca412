#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "eval/shares.h"
#include "search/alphabeta/evaluation_cache.h"
#include "search/budget.h"
#include "search/options.h"
#include "search/ordering/history.h"
#include "search/ordering/move_picker.h"
#include "search/path.h"
#include "search/transposition_table.h"

namespace quatro {

// A move of the root, and what the search has found out about it.
struct RootMove {
  Move move() const { return line.front(); }

  std::vector<Move> line;
  Score score = 0;
  std::optional<Shares> shares;  // Only max-n knows every seat's.
  int depth = 0;
  int selective_depth = 0;
};

// What a thread keeps from one search to the next.
struct Workspace {
  explicit Workspace(const Weights& weights) : evaluator(weights) {}

  // As good as a new one. A new one for each game would leave the heap ever more in pieces.
  void Renew(const Weights& weights) {
    evaluator = Evaluator(weights);
    std::construct_at(&estimates);
    std::construct_at(&history);
  }

  Evaluator evaluator;
  EvaluationCache estimates;
  Path path;
  BestLines lines;
  History history;
};

// What all threads of one search have in common.
struct Job {
  const Game& game;
  const SearchOptions& options;
  const Weights& weights;
  TranspositionTable& table;
  Budget& budget;
};

// One thread's search of one position, by one algorithm.
class TreeSearch {
 public:
  TreeSearch(const Job& job, Workspace& workspace, NodeMeter& meter);
  TreeSearch(const TreeSearch&) = delete;
  TreeSearch& operator=(const TreeSearch&) = delete;
  virtual ~TreeSearch() = default;

  // Finds the best of `moves`, brings it to the front, and fills in what it is worth. If the budget
  // runs out on the way, the front is the best so far.
  virtual void SearchRoot(std::span<RootMove> moves, int depth) = 0;

  // How often an entry of the table stood in for a search.
  int64_t table_hits() const { return table_hits_; }

 protected:
  const Position& position() const { return path_.position(); }
  bool selective() const { return job_.options.selective; }

  // Counts the node, and clears its line. False once the budget is spent.
  bool Enter();
  bool IsDraw() const { return selective() ? path_.IsAsGoodAsDrawn() : path_.IsDrawn(); }
  // Whether an entry of that depth may stand in for a search of `depth`.
  bool IsDeepEnough(const TableEntry& entry, int depth) const;
  // Makes `moves[index]` the first, with the line that its search has just left.
  void Promote(std::span<RootMove> moves, size_t index, Score score, int depth);

  // The evaluation, but level if the men that are left cannot win.
  Strengths EstimateStrengths() const;
  MovePicker Moves(Move table_move) { return {path_, history_, tunables(), table_move}; }

  const Tunables& tunables() const { return job_.options.tunables; }
  const NodeMeter& meter() const { return meter_; }
  void CountTableHit() { ++table_hits_; }
  const Job& job() const { return job_; }
  Path& path() { return path_; }
  const Path& path() const { return path_; }
  BestLines& lines() { return lines_; }
  History& history() { return history_; }

 private:
  const Job& job_;
  Evaluator& evaluator_;
  Path& path_;
  BestLines& lines_;
  History& history_;
  NodeMeter& meter_;
  int selective_depth_ = 0;
  int64_t table_hits_ = 0;
};

inline bool TreeSearch::Enter() {
  lines_.Clear(path_.ply());
  selective_depth_ = std::max(selective_depth_, path_.ply());
  return meter_.Count();
}

inline bool TreeSearch::IsDeepEnough(const TableEntry& entry, int depth) const {
  if (!job_.options.trust_table) return false;
  if (!selective()) return entry.depth == depth;
  // The key leaves the quiet count out, so near its limit an entry may hide a draw.
  constexpr int kSafeQuietMovesEach = kQuietMovesEach - 6;
  return entry.depth >= depth &&
         position().quiet_count() < kSafeQuietMovesEach * position().alive().size();
}

}  // namespace quatro
