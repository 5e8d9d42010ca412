// A seat's army as a whole, and its prospects against the others.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "eval/attack_map.h"
#include "eval/terms.h"

namespace quatro {

// In all versus all a mate wins the victim's army, so pressure on a king is worth a part of it.
template <typename Tally>
void CountInheritance(const AttackMap& map, Seat seat, Seat victim, Tally& tally) {
  const Bitboard weak = (map.zone(victim) & map.coverage(seat).all) - map.GuardedByPieces(victim);
  if (weak.empty()) return;
  tally.Add(WeightIndex(Term::kInheritance, 0, map.flights(victim).empty() ? 1 : 0),
            map.officer_count(victim));
}

inline int Nearness(Square a, Square b) {
  const Step gap = a - b;
  return 2 * kBoardSize - std::abs(gap.files) - std::abs(gap.ranks);
}

// From 0 in the centre to 12 in a corner.
inline int Cornering(Square square) {
  const auto off_centre = [](int line) { return std::abs(2 * line - kBoardSize - 1) / 2; };
  return off_centre(square.file()) + off_centre(square.rank());
}

// A king with hardly any pieces left must be driven to a corner and approached, or the game is
// drawn.
template <typename Tally>
void CountHunt(const AttackMap& map, Seat seat, Seat victim, Tally& tally) {
  constexpr int kMostDefenders = 2;
  const int defenders = map.officer_count(victim);
  if (defenders > kMostDefenders || map.officer_count(seat) <= defenders) return;
  const Square target = map.position().king(victim);
  tally.Add(WeightIndex(Term::kHunt, 0, 0), Nearness(map.position().king(seat), target));
  tally.Add(WeightIndex(Term::kHunt, 0, 1), Cornering(target));
}

template <typename Tally>
void CountArmy(const AttackMap& map, Seat seat, Tally& tally) {
  const Position& position = map.position();
  tally.Add(WeightIndex(Term::kTurnOrder, 0, map.moves_before(seat)));
  // The less that this rises with each piece, the more an even trade suits the bigger army.
  tally.Add(WeightIndex(Term::kArmySize, 0, std::min(map.officer_count(seat), 16)));

  const bool teams = HasTeams(position.variant());
  if (teams && !position.alive().contains(Opposite(seat))) {
    tally.Add(WeightIndex(Term::kLonePartner));  // It has both armies, but half the moves.
  } else if (teams) {
    // Two queens attack twice a round only if each partner has one.
    const auto has_queen = [&](Seat any) { return !map.coverage(any).by_kind[kQueen].empty(); };
    tally.Add(WeightIndex(Term::kQueenEach), has_queen(seat) && has_queen(Opposite(seat)));
  }
  for (const Seat enemy : position.alive() - position.SideOf(seat)) {
    if (!teams) CountInheritance(map, seat, enemy, tally);
    CountHunt(map, seat, enemy, tally);
  }
}

}  // namespace quatro
