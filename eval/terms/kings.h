// The safety of a seat's own king.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "engine/board/geometry.h"
#include "eval/attack_map.h"
#include "eval/net/net.h"
#include "eval/terms.h"

namespace quatro {

// Calls `visit(enemy, kind, squares)` for each enemy's kind that could check a seat's king from
// afar or by a leap, with the squares from which it could.
template <typename Visit>
void ForEachCheck(const AttackMap& map, Seat seat, Visit visit) {
  static constexpr std::array kKinds = {kQueen,      kRook,       kBishop, kKnight,
                                        kChancellor, kArchbishop, kCamel,  kGiraffe};
  const Position& position = map.position();
  const Square king = position.king(seat);
  const Bitboard& straight = map.rook_lines(seat);
  const Bitboard& diagonal = map.bishop_lines(seat);
  const Bitboard leaps = Reach(king, kKnightLeap);
  const std::array<Bitboard, kKinds.size()> lines = {straight | diagonal,
                                                     straight,
                                                     diagonal,
                                                     leaps,
                                                     straight | leaps,
                                                     diagonal | leaps,
                                                     Reach(king, kCamelLeap),
                                                     Reach(king, kGiraffeLeap)};
  for (const Seat enemy : position.alive() - position.SideOf(seat)) {
    const Bitboard open = position.rules().board - position.friends(enemy);
    const auto squares = [&](size_t i) {
      return map.coverage(enemy).by_kind[kKinds[i]] & lines[i] & open;
    };
    unsigned found = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < kKinds.size(); ++i) found |= unsigned{!squares(i).empty()} << i;
    for (; found != 0; found &= found - 1) {
      const int i = std::countr_zero(found);
      visit(enemy, kKinds[i], squares(i));
    }
  }
}

// A safe check is from an unguarded square. A leaper's cannot be blocked, so against a king that is
// boxed in it is mate.
template <typename Tally>
void CountChecks(const AttackMap& map, Seat seat, Tally& tally) {
  const int flights = std::min(map.flights(seat).size(), 2);
  ForEachCheck(map, seat, [&](Seat enemy, Kind kind, const Bitboard& squares) {
    const int is_first = map.moves_before(enemy) < map.moves_before(seat) ? 1 : 0;
    const int is_safe = (squares - map.Guarded(seat)).empty() ? 0 : 1;
    const int is_weak = (squares - map.GuardedByPieces(seat)).empty() ? 0 : 1;
    tally.Add(WeightIndex(Term::kSafeChecks, kind, 2 * is_first + (flights == 0 ? 1 : 0)), is_safe);
    tally.AddInput(kCheckInputs + 18 * kind + 6 * flights + 3 * is_first + is_weak + is_safe);
  });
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
  CountChecks(map, seat, tally);
  if (position.in_check().contains(seat)) {
    tally.Add(WeightIndex(Term::kInCheck, 0, map.moves_before(seat)));
  }
}

}  // namespace quatro
