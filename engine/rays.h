// Slides and leaps on an occupied board, by the back end in use.
#pragma once

#include "engine/backend.h"
#include "engine/geometry.h"

#ifdef QUATRO_AVX2
#include "engine/avx2/rays.h"
#else
#include "engine/portable/rays.h"
#endif

namespace quatro {

// The cells that a slider attacks along one axis, the first blocker on each side included. The
// blockers must include the border.
template <Axis kAxis>
[[gnu::always_inline]] inline Mask AttacksAlong(Square from, const Mask& blockers) {
  constexpr int kStride = kAxisSteps[kAxis].offset();
  const Run run = ClearRun<kAxis>(from, blockers);
  const int lowest = from.index() - (run.down + 1) * kStride;
  const int highest = from.index() + (run.up + 1) * kStride;
  return LineThrough(from, kAxis) & ((Below(highest) | Mask::Of(Square(highest))) - Below(lowest));
}

[[gnu::always_inline]] inline Mask RookAttacks(Square from, const Mask& blockers) {
  return AttacksAlong<kAlongRank>(from, blockers) | AttacksAlong<kAlongFile>(from, blockers);
}

[[gnu::always_inline]] inline Mask BishopAttacks(Square from, const Mask& blockers) {
  return AttacksAlong<kAlongDiagonal>(from, blockers) |
         AttacksAlong<kAlongAntidiagonal>(from, blockers);
}

// The cells that a set of pawns of one heading attack.
[[gnu::always_inline]] inline Mask PawnAttacks(const Mask& pawns, Heading heading) {
  return pawns.Shifted(ForwardLeft(heading)) | pawns.Shifted(ForwardRight(heading));
}

}  // namespace quatro
