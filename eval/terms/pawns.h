// Pawn structure, for each heading.
#pragma once

#include "engine/board/geometry.h"
#include "eval/attack_map.h"
#include "eval/terms.h"
#include "eval/terms/piece_square.h"

namespace quatro {

template <typename Tally>
void CountRunner(const AttackMap& map, Piece pawn, Square square, Tally& tally) {
  const Position& position = map.position();
  const Heading heading = pawn.heading();
  const Bitboard& lane = LineThrough(square, heading % 2 == 0 ? kAlongFile : kAlongRank);
  const Bitboard ahead =
      heading < kSouth ? lane - Below(square.index()) : lane & Below(square.index());
  const Bitboard beside = heading % 2 == 0 ? ahead.Shifted({1, 0}) | ahead.Shifted({-1, 0})
                                           : ahead.Shifted({0, 1}) | ahead.Shifted({0, -1});
  const Bitboard enemy_pawns = position.enemies(pawn.owner()) & map.pawns();
  const int column = StepsToPromotion(position.rules(), heading, square) - 1;
  tally.Add(WeightIndex(Term::kPassedPawn, 0, column), !(ahead | beside).Intersects(enemy_pawns));
  tally.Add(WeightIndex(Term::kFreePawn, 0, column),
            !ahead.Intersects(position.pieces() | position.grey()));
}

template <typename Tally>
void CountPawns(const AttackMap& map, Seat seat, Tally& tally) {
  const Position& position = map.position();
  const Bitboard& pawns = map.pieces(seat, kPawn);
  tally.Add(WeightIndex(Term::kBlockedPawn), (pawns & map.blocked_pawns()).size());
  tally.Add(WeightIndex(Term::kSupportedPawn), (pawns & map.coverage(seat).by_kind[kPawn]).size());
  if (!pawns.Intersects(map.runners())) return;
  for (const Square square : SquareList(pawns & map.runners())) {
    CountRunner(map, position.at(square), square, tally);
  }
}

}  // namespace quatro
