// Who attacks a square.
#pragma once

#include "engine/board/geometry.h"
#include "engine/position.h"

namespace quatro {

// The sliders that would attack `square` if nothing stood between.
[[gnu::always_inline]] inline Mask SlidersInLine(const Position& position, Square square) {
  return (Reach(square, kOrthogonalSlide) & position.moving(kOrthogonalSlide)) |
         (Reach(square, kDiagonalSlide) & position.moving(kDiagonalSlide));
}

// The men that attack `square` by a leap or a step, pawns apart.
[[gnu::always_inline]] inline Mask LeapersOn(const Position& position, Square square) {
  const auto by = [&](Way way) { return Reach(square, way) & position.moving(way); };
  return by(kKnightLeap) | by(kCamelLeap) | by(kGiraffeLeap) | by(kWazirStep) | by(kFersStep);
}

// Whether the man on `from` attacks `to`.
inline bool Attacks(const Position& position, Square from, Square to, const Mask& blockers) {
  const Relation relation = Relate(from, to);
  const WaySet ways = WaysOf(position.at(from));
  if (relation.has(ways & ~kSlides)) return true;
  return relation.has(ways) && !Between(from, to, relation.axis()).Intersects(blockers);
}

// The men who may attack `square`: all who do, and some sliders and pawns who do not.
[[gnu::always_inline]] inline Mask Suspects(const Position& position, Square square) {
  return SlidersInLine(position, square) | LeapersOn(position, square) |
         (Reach(square, kFersStep) & position.pawns());
}

// Whether one of the men in `among` attacks `square`.
[[gnu::always_inline]] inline bool IsAttacked(const Position& position, Square square,
                                              const Mask& among, const Mask& blockers) {
  const Mask suspects = Suspects(position, square) & among;
  if (suspects.empty()) return false;
  return static_cast<bool>(
      suspects.Find([&](Square from) { return Attacks(position, from, square, blockers); }));
}

// The men in `among` who attack `square`.
inline Mask Attackers(const Position& position, Square square, const Mask& among,
                      const Mask& blockers) {
  Mask attackers;
  (Suspects(position, square) & among).ForEach([&](Square from) {
    if (Attacks(position, from, square, blockers)) attackers |= Mask::Of(from);
  });
  return attackers;
}

inline bool IsKingAttacked(const Position& position, Seat seat) {
  return IsAttacked(position, position.king(seat), position.enemies(seat), position.blockers());
}

}  // namespace quatro
