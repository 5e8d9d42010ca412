#pragma once

#include "eval/survey.h"
#include "eval/terms.h"

namespace quatro {

template <typename Tally>
void CountPawns(const Survey& survey, Seat seat, Tally& tally) {
  const Position& position = survey.position;
  (position.men(seat) & survey.pawns).ForEach([&](Square square) {
    tally.AddStanding(position.at(square), square);
  });
}

}  // namespace quatro
