// Where places go by points. A seat that is out still has a place, so it counts these terms too.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/points.h"
#include "eval/attack_map.h"
#include "eval/terms.h"
#include "eval/worth.h"

namespace quatro {

// The seats that have a strength.
inline SeatSet Contenders(const Position& position) {
  return position.rules().scores_points ? SeatSet::All() : position.alive();
}

// From 0 to 12, and 6 when level. A lead of more than a king's points can claim the win.
inline int LeadBand(int lead) {
  constexpr std::array kFirsts = {1, 3, 7, 13, kKingPoints + 1, 2 * kKingPoints + 1};
  int band = 0;
  for (const int first : kFirsts) band += std::abs(lead) >= first ? 1 : 0;
  return static_cast<int>(kFirsts.size()) + (lead < 0 ? -band : band);
}

// The most points that the seat could take without losing material.
inline int PointsWithinReach(const AttackMap& map, Seat seat) {
  const Position& position = map.position();
  const SeatAttacks& own = map.coverage(seat);
  int most = 0;
  for (const Square square : SquareList(own.all & position.enemies(seat))) {
    const Piece prey = position.at(square);
    const bool pays = !map.Guarded(prey.owner()).contains(square) ||
                      own.CheapestAttacker(square) <= RoughWorth(prey);
    if (pays && prey.kind() != kKing) most = std::max(most, PointsFor(prey));
  }
  return most;
}

template <typename Tally>
void CountPoints(const AttackMap& map, Seat seat, Tally& tally) {
  constexpr int kMostCounted = 200;
  constexpr int kLeadBands = ShapeOf(Term::kPointsLead).columns / 2;
  const Position& position = map.position();
  const SeatSet live = position.live();
  int least = position.points(seat);
  for (const Seat other : SeatSet::All() - SeatSet::Of(seat)) {
    least = std::min(least, position.points(other));
    const int band = LeadBand(position.points(seat) - position.points(other));
    tally.Add(WeightIndex(Term::kPointsLead, 0, band + (live.contains(other) ? 0 : kLeadBands)));
  }
  tally.Add(WeightIndex(Term::kPoints), std::min(position.points(seat) - least, kMostCounted));
  const int state = live.contains(seat) ? 0 : position.alive().contains(seat) ? 1 : 2;
  tally.Add(WeightIndex(Term::kStanding, 0, 3 * state + std::max(live.size() - 2, 0)));
  if (!live.contains(seat)) return;

  tally.Add(WeightIndex(Term::kPrey, 0, map.moves_before(seat)), PointsWithinReach(map, seat));
  for (const Square queen : SquareList(map.pieces(seat, kQueen))) {
    tally.Add(WeightIndex(Term::kOnePointQueens), position.at(queen).is_one_point_queen());
  }
  for (const Seat zombie : position.zombies()) {
    const int flights = map.flights(zombie).size();
    const bool is_besieger = map.zone(zombie).Intersects(map.coverage(seat).but_king);
    tally.Add(WeightIndex(Term::kZombieHunt, 0, is_besieger ? 1 + flights : 0));
  }
}

}  // namespace quatro
