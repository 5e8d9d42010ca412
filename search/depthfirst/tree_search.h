#pragma once

#include <cstdint>
#include <span>

#include "search/job.h"
#include "search/ordering/move_picker.h"
#include "search/ordering/self_interest.h"

namespace quatro {

// One thread's depth-first search of one position, by one algorithm.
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

  Strengths EstimateStrengths() const { return workspace_.Estimate(position()); }
  // The mover's best few by his own interest.
  std::span<RankedMove> Favourites(std::span<RankedMove> best);
  MovePicker Moves(Move table_move) { return {workspace_, tunables(), table_move}; }

  const Tunables& tunables() const { return job_.options.tunables; }
  const NodeMeter& meter() const { return meter_; }
  void CountTableHit() { ++table_hits_; }
  const Job& job() const { return job_; }
  Workspace& workspace() { return workspace_; }
  Path& path() { return path_; }
  const Path& path() const { return path_; }
  BestLines& lines() { return lines_; }
  History& history() { return history_; }

 private:
  const Job& job_;
  Workspace& workspace_;
  Path& path_;
  BestLines& lines_;
  History& history_;
  NodeMeter& meter_;
  SelfInterest self_interest_;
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
