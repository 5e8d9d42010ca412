// The terms that only a duel's weights have. With few pieces on so large a board, a game turns on
// where they stand from the two kings.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "eval/attack_map.h"
#include "eval/terms.h"
#include "eval/terms/mop_up.h"

namespace quatro {

// Column 0 rises with each step nearer, from anywhere. The others are for a king's moves away.
template <typename Tally>
void CountDistance(Term term, Kind kind, Square square, Square king, Tally& tally) {
  const Step gap = square - king;
  const int moves = std::max(std::abs(gap.files), std::abs(gap.ranks));
  tally.Add(WeightIndex(term, kind, 0), Nearness(square, king) - 3 * kBoardSize / 2);
  if (moves < ShapeOf(term).columns) tally.Add(WeightIndex(term, kind, moves));
}

template <typename Tally>
void CountDuel(const AttackMap& map, Seat seat, Tally& tally) {
  const Position& position = map.position();
  const Square own_king = position.king(seat);
  const Square enemy_king = position.king(position.alive().After(seat));
  for (const Square square : SquareList(position.pieces(seat) - map.pawns())) {
    const Kind kind = position.at(square).kind();
    CountDistance(Term::kKingTropism, kind, square, enemy_king, tally);
    if (kind != kKing) CountDistance(Term::kKingEscort, kind, square, own_king, tally);
  }
  tally.Add(WeightIndex(Term::kKingRoom, 0, static_cast<int>(std::sqrt(RoomOf(map, seat))) - 1));
}

}  // namespace quatro
