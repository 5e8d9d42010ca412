#pragma once

#include <cstdint>
#include <span>

#include "search/alphabeta/evaluation_cache.h"
#include "search/context.h"
#include "search/depthfirst/transposition_table.h"
#include "search/ordering/move_picker.h"

namespace quatro {

// What a thread's depth-first searches keep from one move to the next.
struct ThreadTables {
  EvaluationCache evaluations;
  OrderingTables ordering;
};

// One thread's depth-first search of one position, by one algorithm.
class TreeSearch {
 public:
  struct Resources {
    const SearchContext& context;
    ThreadState& thread;
    TranspositionTable& table;
    ThreadTables& tables;
    NodeMeter& meter;
  };

  explicit TreeSearch(const Resources& resources);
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
  bool selective() const { return context_.options.selective; }

  // Counts the node, and clears its line. False once the budget is spent.
  bool Enter();
  bool IsDraw() const { return selective() ? path_.IsAsGoodAsDrawn() : path_.IsDrawn(); }
  // Whether an entry of that depth may stand in for a search of `depth`.
  bool IsDeepEnough(const TableEntry& entry, int depth) const;
  // Makes `moves[index]` the first, with the line that its search has just left.
  void Promote(std::span<RootMove> moves, size_t index, Score score, int depth);

  Strengths EstimateStrengths() const { return thread_.evaluator.Evaluate(position()); }
  // The mover's likeliest few moves, by the policy.
  std::span<RankedMove> PolicyMoves(std::span<RankedMove> best);
  MovePicker Moves(Move table_move) { return {thread_, ordering_, tunables(), table_move}; }

  const Tunables& tunables() const { return context_.options.tunables; }
  const NodeMeter& meter() const { return meter_; }
  void CountTableHit() { ++table_hits_; }
  const SearchContext& context() const { return context_; }
  ThreadState& thread() { return thread_; }
  Path& path() { return path_; }
  const Path& path() const { return path_; }
  BestLines& lines() { return lines_; }
  History& history() { return ordering_.history; }
  TranspositionTable& table() { return table_; }

 private:
  const SearchContext& context_;
  ThreadState& thread_;
  Path& path_;
  BestLines& lines_;
  TranspositionTable& table_;
  OrderingTables& ordering_;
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
  if (!context_.options.trust_table) return false;
  if (!selective()) return entry.depth == depth;
  // The key leaves the quiet count out, so near its limit an entry may hide a draw.
  constexpr int kSafeQuietMovesEach = kQuietMovesEach - 6;
  return entry.depth >= depth &&
         position().quiet_count() < kSafeQuietMovesEach * position().alive().size();
}

}  // namespace quatro
