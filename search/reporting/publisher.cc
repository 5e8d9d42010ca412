#include "search/reporting/publisher.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <vector>

namespace quatro {

const Finding& Publisher::Publish(std::span<const RootMove> lines) {
  std::vector<RootMove> sorted(lines.begin(), lines.end());
  std::ranges::stable_sort(sorted, std::greater<>(), &RootMove::score);
  std::vector<Finding> findings;
  findings.reserve(sorted.size());
  for (const RootMove& line : sorted)
    findings.push_back(verifier_.Verify(line, findings.empty(), may_swap_));
  // Proved wins come first, the quickest first, and proved losses last, the quickest last.
  std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
    const int mate = finding.mate.value_or(0);
    return std::tuple(mate > 0 ? 0 : mate == 0 ? 1 : 2, mate, -finding.root_move.score);
  });
  best_ = findings.front();
  meter_.Book();
  int rank = 0;
  for (const Finding& finding : findings) reporter_.Report(finding, ++rank);
  return best_;
}

ProofVerdict Publisher::Prove(Goal goal, int rounds) {
  ThreadState& thread = context_.main_thread();
  Prover prover(thread.path, thread.lines, meter_);
  const std::optional<Proof> proof =
      prover.Prove({goal, 1, rounds, choices_, best_.root_move.line});
  if (proof && goal == Goal::kMate) {
    best_ = WinningFinding(*proof, best_.root_move);
  } else if (proof && best_.mate > 0 && proof->line.front() == best_.root_move.move()) {
    best_.knockout = proof->rounds;
  } else if (proof) {
    best_ = KnockoutFinding(context_, *proof, best_.root_move);
  }
  meter_.Book();
  reporter_.Report(best_, 1);
  // A checkmate that was proved before the nodes ran out stands.
  if (proof || (goal == Goal::kMate && best_.mate > 0 && best_.mate <= rounds))
    return ProofVerdict::kFound;
  return prover.has_disproved() ? ProofVerdict::kNone : ProofVerdict::kUnknown;
}

}  // namespace quatro
