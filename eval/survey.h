#pragma once

#include <array>

#include "engine/position.h"
#include "engine/rays.h"
#include "eval/worth.h"

namespace quatro {

// The squares that one seat attacks.
struct Coverage {
  // Attackers fall into a few grades by their worth.
  static constexpr std::array<Kind, 6> kGradeModels = {kPawn, kFers,       kKnight,
                                                       kRook, kChancellor, kKing};
  static constexpr std::array<uint8_t, kKindCount> kGrades = {4, 3, 2, 2, 4, 4, 2,
                                                              1, 1, 2, 2, 5, 0};

  void Add(Kind kind, const Mask& attacks) {
    by_grade[kGrades[kind]] |= attacks;
    twice |= all & attacks;
    all |= attacks;
  }

  // The rough worth of the least man who attacks a square of `all`.
  int CheapestAttacker(Square square) const {
    size_t grade = 0;
    while (!by_grade[grade].contains(square)) ++grade;
    return RoughWorth(kGradeModels[grade]);
  }

  Mask all;
  Mask twice;
  std::array<Mask, kGradeModels.size()> by_grade;
};

// What the terms need to know of a position, worked out once.
struct Survey {
  explicit Survey(const Position& surveyed)
      : position(surveyed), blockers(surveyed.blockers()), pawns(surveyed.pawns()) {
    Seat seat = position.turn();
    for (int moves = 0; moves < position.alive().size(); ++moves) {
      if (!position.alive().contains(seat)) seat = position.alive().After(seat);
      moves_before[seat] = moves;
      const auto heading = [&](Heading way) {
        return position.men(seat) & position.moving(PawnWay(way));
      };
      coverage[seat].Add(
          kPawn, PawnAttacks(heading(kNorth), kNorth) | PawnAttacks(heading(kEast), kEast) |
                     PawnAttacks(heading(kSouth), kSouth) | PawnAttacks(heading(kWest), kWest));
      king_zone[seat] = KingReach(position.king(seat)) & position.rules().board;
      coverage[seat].Add(kKing, king_zone[seat]);
      seat = (seat + 1) % kSeatCount;
    }
  }

  // The union of a mask of each of a seat's enemies.
  template <typename MaskOf>
  Mask OfEnemies(Seat seat, MaskOf mask_of) const {
    const Mask neighbours = mask_of(seat ^ 1) | mask_of(seat ^ 3);
    return position.AreEnemies(seat, Opposite(seat)) ? neighbours | mask_of(Opposite(seat))
                                                     : neighbours;
  }

  // Both need every seat's men to have been counted.
  Mask AttackedByEnemies(Seat seat) const {
    return OfEnemies(seat, [&](Seat enemy) { return coverage[enemy].all; });
  }
  Mask Guarded(Seat seat) const {
    return coverage[seat].all | coverage[seat ^ position.rules().partner_offset].all;
  }

  const Position& position;
  Mask blockers;
  Mask pawns;
  PerSeat<Mask> king_zone;
  PerSeat<Coverage> coverage;   // Pawns and kings from the start; CountMen() adds the others.
  PerSeat<int> moves_before{};  // How many moves are made before the seat's next one.
};

}  // namespace quatro
