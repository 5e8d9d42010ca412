// What a leaf of any search is worth: the game's result if it is over, and otherwise the
// evaluation, corrected by what is known of endings.
#pragma once

#include <optional>

#include "eval/evaluate.h"
#include "eval/shares.h"
#include "search/tablebase/tablebase.h"
#include "search/tunables.h"

namespace quatro {

// The shares of a game that is won, `ply` plies from the root, or nothing if it is not. A win that
// the mover can claim counts too.
std::optional<Shares> SharesIfWon(const Position& position, int ply);

// The no-progress fade: a lead counts for less as the no-progress limit nears, so that whoever has
// it keeps things moving. Returns how much of the lead is lost.
int NoProgressFade(const Position& position, int lead, const Tunables& tunables);
// The evaluation's shares, after that fade.
Shares FadedShares(const Position& position, Strengths strengths, int scale,
                   const Tunables& tunables);

// Shares that have gone so many percent of the way to others.
Shares Blend(Shares shares, const Shares& other, int percent);

// Each thread needs its own.
class LeafEvaluator {
 public:
  explicit LeafEvaluator(const Weights& weights) : evaluator_(weights) {}

  // The evaluation, but level if the pieces that are left cannot win. It is not faded, so it can be
  // kept under a key that leaves out the quiet count.
  Strengths Evaluate(const Position& position);
  // Costs next to nothing for the position that was evaluated last.
  const AttackMap& Map(const Position& position) { return evaluator_.Map(position); }

  // A tablebase while the root needs its guidance, and otherwise null.
  void SetGuide(const Tablebase* guide) { guide_ = guide; }
  const Tablebase* guide() const { return guide_; }

 private:
  Evaluator evaluator_;
  const Tablebase* guide_ = nullptr;
};

}  // namespace quatro
