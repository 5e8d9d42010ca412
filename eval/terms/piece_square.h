// The piece-square table: the terms that depend only on a piece and its square. An Evaluator adds
// them up beforehand.
#pragma once

#include <algorithm>

#include "engine/rules.h"
#include "eval/terms.h"

namespace quatro {

// The armies of Quatrochess start in the corners, and those of `4pc-teams` along the sides.
inline int StepsFromHome(const Rules& rules, Seat seat, Square square) {
  const auto ahead = static_cast<Heading>(seat);
  const int along = LineAlong(ahead, square) - 1;
  if (!rules.homes_in_corners) return along;
  return std::max(along, LineAlong(Turned(ahead), square) - 1);
}

inline int StepsToPromotion(const Rules& rules, Heading heading, Square square) {
  return rules.promotion_line - LineAlong(heading, square);
}

template <typename Tally>
void CountPieceSquare(const Rules& rules, Piece piece, Square square, Tally& tally) {
  const Kind kind = piece.kind();
  if (kind != kKing) tally.Add(WeightIndex(Term::kMaterial, kind));
  tally.Add(WeightIndex(Term::kPlacement, kind, SquareClass(square)));
  if (kind != kPawn) {
    tally.Add(WeightIndex(Term::kAdvance, kind, StepsFromHome(rules, piece.owner(), square)));
    return;
  }
  const int lane = LineAlong(Turned(piece.heading()), square) - 1;
  tally.Add(
      WeightIndex(Term::kPawnAdvance, 0, StepsToPromotion(rules, piece.heading(), square) - 1));
  tally.Add(WeightIndex(Term::kPawnLane, 0, std::min(lane, kBoardSize - 1 - lane)));
}

}  // namespace quatro
