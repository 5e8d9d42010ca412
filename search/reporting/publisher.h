#pragma once

#include <span>

#include "search/proof/mate_verifier.h"
#include "search/reporting/reporter.h"

namespace quatro {

// Puts what a search claims to the prover, and reports its lines in order.
class Publisher {
 public:
  // `choices` are all the moves that the caller allows. With `may_swap`, a quicker win by any of
  // them takes the place of the best line.
  Publisher(const SearchContext& context, NodeMeter& meter, Reporter& reporter,
            std::span<const Move> choices, bool may_swap)
      : context_(context),
        meter_(meter),
        reporter_(reporter),
        choices_(choices),
        may_swap_(may_swap),
        verifier_(context.main_thread(), meter, choices, context.budget.is_limited()) {}

  // Returns the best.
  const Finding& Publish(std::span<const RootMove> lines);

  // After some Publish(): looks for a forced mate or knockout, and reports it if there is one.
  ProofVerdict Prove(Goal goal, int rounds);

 private:
  const SearchContext& context_;
  NodeMeter& meter_;
  Reporter& reporter_;
  std::span<const Move> choices_;
  bool may_swap_;
  MateVerifier verifier_;
  Finding best_;
};

}  // namespace quatro
