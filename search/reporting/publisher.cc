#include "search/reporting/publisher.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace quatro {

const Finding& Publisher::Publish(std::span<const RootMove> lines) {
  const RootMove& best = *std::ranges::max_element(lines, {}, &RootMove::score);
  std::vector<Finding> findings;
  for (const RootMove& line : lines) {
    findings.push_back(verifier_.Verify(line, &line == &best, may_swap_));
  }
  // A win that is proved goes before any that is only claimed.
  std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
    return std::tuple(finding.mate > 0 ? *finding.mate : kMaxPly, -finding.root_move.score);
  });
  best_ = findings.front();
  meter_.Book();
  int rank = 0;
  for (const Finding& finding : findings) reporter_.Report(finding, ++rank);
  return best_;
}

bool Publisher::Prove(Goal goal, int rounds) {
  ThreadState& thread = context_.main_thread();
  const std::optional<Proof> proof = Prover(thread.path, thread.lines, meter_)
                                         .Prove({goal, 1, rounds, choices_, best_.root_move.line});
  if (proof && goal == Goal::kMate) {
    best_ = WinningFinding(*proof, best_.root_move);
  } else if (proof && best_.mate > 0 && proof->line.front() == best_.root_move.move()) {
    best_.knockout = proof->rounds;
  } else if (proof) {
    best_ = KnockoutFinding(context_, *proof, best_.root_move);
  }
  meter_.Book();
  reporter_.Report(best_, 1);
  return proof.has_value();
}

}  // namespace quatro
