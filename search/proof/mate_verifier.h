#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>

#include "search/proof/prover.h"
#include "search/reporting/reporter.h"

namespace quatro {

// A selective search skips replies, so its mates are only claims. This hands them to the prover.
class MateVerifier {
 public:
  // `choices` are the root's moves. A timed search spares the prover fewer nodes.
  MateVerifier(ThreadState& thread, NodeMeter& meter, std::span<const Move> choices, bool hurried)
      : root_(thread.path.root()),
        prover_(thread.path, thread.lines, meter),
        meter_(meter),
        choices_(choices),
        hurried_(hurried) {}

  // The move with its checkmate, if that can be proved. The best move comes first, and its loss is
  // proved for every choice. With `may_swap`, a quicker win by another move takes its place.
  Finding Verify(const RootMove& found, bool is_best, bool may_swap);

 private:
  RootMove ClaimOf(RootMove found) const;
  std::optional<Finding> ProveWin(const RootMove& found, bool may_swap);
  Finding VerifyLoss(const RootMove& found, const RootMove& claim, bool is_best);
  const std::optional<Proof>& ProveLoss(Move move, int rounds, std::span<const Move> hint);
  int ClaimedRounds(const RootMove& found) const;
  int64_t Allowance() const;

  const Position& root_;
  Prover prover_;
  NodeMeter& meter_;
  std::span<const Move> choices_;
  bool hurried_;
  // What is proved, by the first move's bits. Those of no move stand for the position as a whole.
  std::map<uint16_t, Finding> wins_;
  std::map<uint16_t, std::optional<Proof>> losses_;
};

// A proved mate, to be reported at the depth that the search had reached.
Finding WinningFinding(const Proof& proof, const RootMove& searched);
// A proved knockout likewise, scored by the end of its line.
Finding KnockoutFinding(const SearchContext& context, const Proof& proof, const RootMove& searched);

}  // namespace quatro
