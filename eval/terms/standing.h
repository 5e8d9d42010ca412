// The terms that depend only on a man and his square, which an Evaluator adds up beforehand.
#pragma once

#include "engine/rules.h"
#include "eval/terms.h"

namespace quatro {

template <typename Tally>
void CountStanding(const Rules& rules, Piece piece, Square square, Tally& tally) {
  const Kind kind = piece.kind();
  if (kind != kKing) tally.Add(WeightIndex(Term::kMaterial, kind));
  tally.Add(WeightIndex(Term::kPlacement, kind, SquareClass(square)));
  if (kind == kPawn) {
    const int steps = rules.promotion_line - LineAlong(piece.heading(), square);
    tally.Add(WeightIndex(Term::kPawnAdvance, 0, steps - 1));
  }
}

}  // namespace quatro
