#pragma once

#include <memory>
#include <span>
#include <vector>

#include "search/proof/mate_verifier.h"
#include "search/reporter.h"
#include "search/tree_search.h"

namespace quatro {

// The main thread's work: searching deeper and deeper, reporting, and deciding when to stop.
class Deepening {
 public:
  // `choices` are all the moves that the caller allows, and `candidates` those to search.
  Deepening(const Job& job, std::span<const std::unique_ptr<Workspace>> workspaces,
            Reporter& reporter, std::span<const Move> choices, std::span<const Move> candidates);

  // Reports at least one line.
  void Run(int max_depth);
  // After a short Run(): looks for a forced mate or knockout, and reports it if there is one.
  void Prove(Goal goal, int rounds);

  int64_t table_hits() const { return table_hits_; }

 private:
  bool RunAlgorithm(Algorithm algorithm, int max_depth);
  void SearchLines(TreeSearch& search, int depth);
  bool HasThoughtEnough(int depth);

  const Job& job_;
  std::span<const std::unique_ptr<Workspace>> workspaces_;
  Reporter& reporter_;
  std::span<const Move> choices_;
  NodeMeter meter_;
  MateVerifier verifier_;
  std::vector<RootMove> moves_;
  Finding best_;
  int64_t table_hits_ = 0;

  // For spending time where the choice is hard.
  Move last_best_ = Move::None();
  Score last_score_ = 0;
  int stable_iterations_ = 0;
};

}  // namespace quatro
