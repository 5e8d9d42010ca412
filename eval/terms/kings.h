#pragma once

#include "eval/survey.h"
#include "eval/terms.h"

namespace quatro {

template <typename Tally>
void CountKing(const Survey& survey, Seat seat, Tally& tally) {
  const Position& position = survey.position;
  tally.AddStanding(Piece(seat, kKing), position.king(seat));
  const int open = (survey.king_zone[seat] - position.friends(seat)).size();
  tally.Add(WeightIndex(Term::kKingShelter, 0, open));
  if (position.in_check().contains(seat)) {
    tally.Add(WeightIndex(Term::kInCheck, 0, survey.moves_before[seat]));
  }
  // He has both armies, but half the moves.
  if (!(position.SideOf(seat) - position.alive()).empty())
    tally.Add(WeightIndex(Term::kLonePartner));
}

}  // namespace quatro
