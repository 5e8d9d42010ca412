// Slides and leaps on an occupied board, by the back end in use.
#pragma once

#include "engine/board/backend.h"
#include "engine/board/geometry.h"

#if defined(QUATRO_AVX2)
#include "engine/avx2/rays.h"
#elif defined(QUATRO_SIMD128)
#include "engine/simd128/rays.h"
#else
#include "engine/portable/rays.h"
#endif

namespace quatro {

[[gnu::always_inline]] inline Bitboard RookAttacks(Square from, const Bitboard& blockers) {
  return AttacksAlong<kAlongRank>(from, blockers) | AttacksAlong<kAlongFile>(from, blockers);
}

[[gnu::always_inline]] inline Bitboard BishopAttacks(Square from, const Bitboard& blockers) {
  return AttacksAlong<kAlongDiagonal>(from, blockers) |
         AttacksAlong<kAlongAntidiagonal>(from, blockers);
}

// The cells that a piece other than a pawn attacks.
[[gnu::always_inline]] inline Bitboard AttacksOf(Kind kind, Square from, const Bitboard& blockers) {
  Bitboard attacks = LeapReach(kind, from);
  if ((WaysOf(kind) & WayBit(kOrthogonalSlide)) != 0) attacks |= RookAttacks(from, blockers);
  if ((WaysOf(kind) & WayBit(kDiagonalSlide)) != 0) attacks |= BishopAttacks(from, blockers);
  return attacks;
}

// The cells that a set of pawns of one heading attack.
[[gnu::always_inline]] inline Bitboard PawnAttacks(const Bitboard& pawns, Heading heading) {
  return pawns.Shifted(ForwardLeft(heading)) | pawns.Shifted(ForwardRight(heading));
}

}  // namespace quatro
