// Who attacks a square.
#pragma once

#include "engine/board/geometry.h"
#include "engine/position.h"

namespace quatro {

// The sliders that would attack `square` if nothing stood between.
[[gnu::always_inline]] inline Bitboard SlidersInLine(const Position& position, Square square) {
  return (Reach(square, kOrthogonalSlide) & position.moving(kOrthogonalSlide)) |
         (Reach(square, kDiagonalSlide) & position.moving(kDiagonalSlide));
}

// The pieces that attack `square` by a leap or a step, pawns apart.
[[gnu::always_inline]] inline Bitboard LeapersOn(const Position& position, Square square) {
  const auto by = [&](Way way) { return Reach(square, way) & position.moving(way); };
  return by(kKnightLeap) | by(kCamelLeap) | by(kGiraffeLeap) | by(kWazirStep) | by(kFersStep);
}

// Whether the piece on `from` attacks `to`.
inline bool Attacks(const Position& position, Square from, Square to, const Bitboard& blockers) {
  const Relation relation = Relate(from, to);
  const WaySet ways = WaysOf(position.at(from));
  if (relation.has(ways & ~kSlides)) return true;
  return relation.has(ways) && !Between(from, to, relation.axis()).Intersects(blockers);
}

// The pieces that may attack `square`: all that do, and some sliders and pawns that do not.
[[gnu::always_inline]] inline Bitboard AttackerCandidates(const Position& position, Square square) {
  return SlidersInLine(position, square) | LeapersOn(position, square) |
         (Reach(square, kFersStep) & position.pawns());
}

// Whether one of the pieces in `among` attacks `square`.
[[gnu::always_inline]] inline bool IsAttacked(const Position& position, Square square,
                                              const Bitboard& among, const Bitboard& blockers) {
  const Bitboard candidates = AttackerCandidates(position, square) & among;
  if (candidates.empty()) return false;
  return static_cast<bool>(
      candidates.Find([&](Square from) { return Attacks(position, from, square, blockers); }));
}

// The pieces in `among` who attack `square`.
inline Bitboard Attackers(const Position& position, Square square, const Bitboard& among,
                          const Bitboard& blockers) {
  Bitboard attackers;
  (AttackerCandidates(position, square) & among).ForEach([&](Square from) {
    if (Attacks(position, from, square, blockers)) attackers |= Bitboard::Of(from);
  });
  return attackers;
}

inline bool IsKingAttacked(const Position& position, Seat seat) {
  return IsAttacked(position, position.king(seat), position.enemies(seat), position.blockers());
}

}  // namespace quatro
