// The men other than pawns and kings, one by one.
#pragma once

#include "eval/survey.h"
#include "eval/terms.h"

namespace quatro {

template <typename Tally>
void CountMen(Survey& survey, Seat seat, Tally& tally) {
  const Position& position = survey.position;
  const Mask safe =
      position.rules().board - position.friends(seat) -
      survey.OfEnemies(seat, [&](Seat enemy) { return survey.coverage[enemy].by_grade[0]; });
  const Mask enemy_zones =
      survey.OfEnemies(seat, [&](Seat enemy) { return survey.king_zone[enemy]; });
  const Mask officers = position.men(seat) - survey.pawns - Mask::Of(position.king(seat));
  for (const Square from : SquareList(officers)) {
    const Piece piece = position.at(from);
    const auto kind = static_cast<Kind>(piece.type());
    const Mask attacks = AttacksOf(kind, from, survey.blockers);
    survey.coverage[seat].Add(kind, attacks);
    tally.AddStanding(piece, from);
    tally.Add(WeightIndex(Term::kMobility, kind), (attacks & safe).size());
    if (attacks.Intersects(enemy_zones)) {
      tally.Add(WeightIndex(Term::kKingZoneAttacks, kind), (attacks & enemy_zones).size());
    }
  }
}

}  // namespace quatro
