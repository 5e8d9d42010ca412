#pragma once

#include "eval/survey.h"
#include "eval/terms.h"

namespace quatro {

template <typename Tally>
void CountPawns(const Survey& survey, Seat seat, Tally& tally) {
  const Position& position = survey.position;
  (position.men(seat) & position.pawns()).ForEach([&](Square square) {
    const Heading heading = position.at(square).heading();
    const int steps = position.rules().promotion_line - LineAlong(heading, square);
    tally.Add(WeightIndex(Term::kMaterial, kPawn));
    tally.Add(WeightIndex(Term::kPlacement, kPawn, SquareClass(square)));
    tally.Add(WeightIndex(Term::kPawnAdvance, 0, steps - 1));
  });
}

}  // namespace quatro
