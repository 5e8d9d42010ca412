// The men other than pawns and kings, one by one.
#pragma once

#include "eval/survey.h"
#include "eval/terms.h"

namespace quatro {

inline Mask AttacksOf(Kind kind, Square from, const Mask& blockers) {
  Mask attacks;
  for (const Way way : kWaysOfType[kind]) {
    if (way == kOrthogonalSlide) {
      attacks |= RookAttacks(from, blockers);
    } else if (way == kDiagonalSlide) {
      attacks |= BishopAttacks(from, blockers);
    } else if (way != kNoWay) {
      attacks |= Reach(from, way);
    }
  }
  return attacks;
}

template <typename Tally>
void CountMen(const Survey& survey, Seat seat, Tally& tally) {
  const Position& position = survey.position;
  const Mask safe =
      position.rules().board - position.friends(seat) - survey.OfEnemies(survey.pawn_attacks, seat);
  const Mask enemy_zones = survey.OfEnemies(survey.king_zone, seat);
  (position.men(seat) - position.pawns() - Mask::Of(position.king(seat))).ForEach([&](Square from) {
    const Kind kind = position.at(from).kind();
    const Mask attacks = AttacksOf(kind, from, survey.blockers);
    tally.Add(WeightIndex(Term::kMaterial, kind));
    tally.Add(WeightIndex(Term::kPlacement, kind, SquareClass(from)));
    tally.Add(WeightIndex(Term::kMobility, kind), (attacks & safe).size());
    if (attacks.Intersects(enemy_zones)) {
      tally.Add(WeightIndex(Term::kKingZoneAttacks, kind), (attacks & enemy_zones).size());
    }
  });
}

}  // namespace quatro
