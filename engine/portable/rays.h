// Slides and leaps, square by square. Its twins in avx2/ and simd128/ write moves in the same
// order, so that searches agree to the node.
#pragma once

#include "engine/board/geometry.h"

namespace quatro {

namespace portable {

// The first of `blockers` that a slider meets. They must include the border.
inline int FirstBlocker(Square from, Step step, const Bitboard& blockers) {
  Square square = from + step;
  while (!blockers.contains(square)) square = square + step;
  return square.index();
}

}  // namespace portable

// The cells that a slider attacks along one axis, the first blocker on each side included.
template <Axis kAxis>
Bitboard AttacksAlong(Square from, const Bitboard& blockers) {
  const int lowest = portable::FirstBlocker(from, -kAxisSteps[kAxis], blockers);
  const int highest = portable::FirstBlocker(from, kAxisSteps[kAxis], blockers);
  return LineThrough(from, kAxis) &
         ((Below(highest) | Bitboard::Of(Square(highest))) - Below(lowest));
}

// Writes the slides along one axis, which stop short of `closed` and stop on `prey`. May scribble
// on up to 16 places from `out`. Returns the end of the moves.
template <Axis kAxis>
Move* WriteSlides(Move* out, Square from, const Bitboard& closed, const Bitboard& prey) {
  constexpr int kStride = kAxisSteps[kAxis].offset();
  const Bitboard blockers = closed | prey;
  int lowest = portable::FirstBlocker(from, -kAxisSteps[kAxis], blockers);
  int highest = portable::FirstBlocker(from, kAxisSteps[kAxis], blockers);
  if (closed.contains(Square(lowest))) lowest += kStride;
  if (closed.contains(Square(highest))) highest -= kStride;
  for (int to = lowest; to <= highest; to += kStride) {
    if (to != from.index()) *out++ = Move(from, Square(to));
  }
  return out;
}

// Writes the leaps that land on `targets`. May scribble on up to 8 places from `out`.
inline Move* WriteLeaps(Move* out, const Leaps& leaps, const Bitboard& targets) {
  for (const Move move : leaps.moves) {
    *out = move;
    out += targets.contains(move.to()) ? 1 : 0;
  }
  return out;
}

}  // namespace quatro
