#pragma once

#include "eval/terms/armies.h"
#include "eval/terms/kings.h"
#include "eval/terms/pawns.h"
#include "eval/terms/threats.h"

namespace quatro {

// All terms but those of the groups, and mopping up.
template <typename Tally>
void CountSeat(const AttackMap& map, Seat seat, Tally& tally) {
  CountPawns(map, seat, tally);
  CountKing(map, seat, tally);
  CountThreats(map, seat, tally);
  CountArmy(map, seat, tally);
}

}  // namespace quatro
