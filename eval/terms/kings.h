// The safety of a seat's own king.
#pragma once

#include <algorithm>

#include "engine/board/geometry.h"
#include "eval/attack_map.h"
#include "eval/terms.h"

namespace quatro {

// The checks that each enemy could give from an unguarded square. A leaper's cannot be blocked, so
// against a king that is boxed in it is mate.
template <typename Tally>
void CountSafeChecks(const AttackMap& map, Seat seat, Tally& tally) {
  const Bitboard& rook_lines = map.rook_lines(seat);
  const Bitboard& bishop_lines = map.bishop_lines(seat);
  const Position& position = map.position();
  const Square king = position.king(seat);
  const Bitboard knight_leaps = Reach(king, kKnightLeap);
  const Bitboard unguarded = position.rules().board - map.Guarded(seat);
  const Bitboard any = unguarded & (rook_lines | bishop_lines | knight_leaps |
                                    Reach(king, kCamelLeap) | Reach(king, kGiraffeLeap));
  if (!any.Intersects(map.AttackedByEnemies(seat))) return;
  for (const Seat enemy : position.alive() - position.SideOf(seat)) {
    const SeatAttacks& attacker = map.coverage(enemy);
    const Bitboard open = (any & attacker.but_king) - position.friends(enemy);
    if (open.empty()) continue;
    const int column = (map.flights(seat).empty() ? 1 : 0) +
                       (map.moves_before(enemy) < map.moves_before(seat) ? 2 : 0);
    const auto count = [&](Kind kind, const Bitboard& squares) {
      tally.Add(WeightIndex(Term::kSafeChecks, kind, column),
                (open & squares).Intersects(attacker.by_kind[kind]));
    };
    count(kQueen, rook_lines | bishop_lines);
    count(kRook, rook_lines);
    count(kBishop, bishop_lines);
    count(kKnight, knight_leaps);
    count(kChancellor, rook_lines | knight_leaps);
    count(kArchbishop, bishop_lines | knight_leaps);
    count(kCamel, Reach(king, kCamelLeap));
    count(kGiraffe, Reach(king, kGiraffeLeap));
  }
}

template <typename Tally>
void CountKing(const AttackMap& map, Seat seat, Tally& tally) {
  const Position& position = map.position();
  const Bitboard& zone = map.zone(seat);
  const Bitboard friends = position.friends(seat);

  int open = zone.size();
  (zone & friends).ForEach([&](Square guard) {
    --open;
    tally.Add(WeightIndex(Term::kKingGuard, position.at(guard).kind()));
  });
  tally.Add(WeightIndex(Term::kKingShelter, 0, open));
  tally.Add(WeightIndex(Term::kKingFlights, 0, map.flights(seat).size()));

  const Bitboard attacked = zone & map.AttackedByEnemies(seat);
  const Bitboard weak = attacked - map.GuardedByPieces(seat);
  tally.Add(WeightIndex(Term::kKingWeakSquares, 0, weak.empty() ? 0 : std::min(weak.size(), 4)));
  int besiegers = 0;
  if (!attacked.empty()) {
    for (const Seat enemy : position.alive() - position.SideOf(seat)) {
      besiegers += zone.Intersects(map.coverage(enemy).all) ? 1 : 0;
    }
  }
  tally.Add(WeightIndex(Term::kKingCrossfire, 0, besiegers));

  const int exposure = ((map.rook_lines(seat) | map.bishop_lines(seat)) - map.blockers()).size();
  tally.Add(WeightIndex(Term::kKingExposure, 0, MobilityBand(exposure)));
  CountSafeChecks(map, seat, tally);
  if (position.in_check().contains(seat)) {
    tally.Add(WeightIndex(Term::kInCheck, 0, map.moves_before(seat)));
  }
}

}  // namespace quatro
