#pragma once

#include "engine/position.h"
#include "engine/rays.h"

namespace quatro {

// What the terms need to know of a position, worked out once.
struct Survey {
  explicit Survey(const Position& surveyed) : position(surveyed), blockers(surveyed.blockers()) {
    for (const Seat seat : position.alive()) {
      for (const Heading heading : kHeadings) {
        const Mask pawns = position.men(seat) & position.moving(PawnWay(heading));
        pawn_attacks[seat] |= PawnAttacks(pawns, heading);
      }
      king_zone[seat] = KingReach(position.king(seat)) & position.rules().board;
    }
  }

  // The union of a mask over a seat's enemies.
  Mask OfEnemies(const PerSeat<Mask>& masks, Seat seat) const {
    const Mask neighbours = masks[seat ^ 1] | masks[seat ^ 3];
    return position.AreEnemies(seat, Opposite(seat)) ? neighbours | masks[Opposite(seat)]
                                                     : neighbours;
  }

  // How many moves are made before a living seat's next one.
  int MovesBefore(Seat seat) const {
    int moves = 0;
    for (Seat other = position.turn(); other != seat; other = position.alive().After(other))
      ++moves;
    return moves;
  }

  const Position& position;
  Mask blockers;
  PerSeat<Mask> pawn_attacks;
  PerSeat<Mask> king_zone;
};

}  // namespace quatro
