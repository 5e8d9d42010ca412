// Pieces that stand to be taken. A quiescence search ends as soon as the player to move stands pat,
// so it never sees the captures of those who move after it: they are counted here.
#pragma once

#include <algorithm>

#include "eval/attack_map.h"
#include "eval/terms.h"
#include "eval/worth.h"

namespace quatro {

template <typename Tally>
void CountThreats(const AttackMap& map, Seat seat, Tally& tally) {
  const Position& position = map.position();
  const Bitboard guarded = map.Guarded(seat);
  const Bitboard exposed =
      position.pieces(seat) - (map.pawns() & guarded) - Bitboard::Of(position.king(seat));
  // It can save one piece a round, so the second greatest threat counts whoever moves first.
  int greatest = 0;
  int second = 0;
  Square most_threatened;
  for (const Seat enemy : position.alive() - position.SideOf(seat)) {
    const SeatAttacks& attacker = map.coverage(enemy);
    if (!exposed.Intersects(attacker.all)) continue;
    int worst = 0;
    for (const Square square : SquareList(exposed & attacker.all)) {
      const int price = guarded.contains(square) ? attacker.CheapestAttacker(square) : 0;
      const int loss = RoughWorth(position.at(square)) - price;
      worst = std::max(worst, loss);
      if (square != most_threatened) second = std::max(second, std::min(loss, greatest));
      if (loss > greatest) {
        greatest = loss;
        most_threatened = square;
      }
    }
    const int order = kSeatCount * map.moves_before(enemy) + map.moves_before(seat);
    tally.Add(WeightIndex(Term::kHanging, 0, order), worst / kWorthUnit);
  }
  tally.Add(WeightIndex(Term::kHangingSecond, 0, map.moves_before(seat)), second / kWorthUnit);
}

}  // namespace quatro
