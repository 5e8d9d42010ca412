// Slides and leaps, square by square. avx2/rays.h is its twin: both write moves in the same order,
// so that searches agree to the node.
#pragma once

#include "engine/geometry.h"

namespace quatro {

// The numbers of clear squares on either side of `from`. The blockers must include the border.
template <Axis kAxis>
Run ClearRun(Square from, const Mask& blockers) {
  const auto length = [&](Step step) {
    int count = 0;
    for (Square square = from + step; !blockers.contains(square); square = square + step) ++count;
    return count;
  };
  return {length(-kAxisSteps[kAxis]), length(kAxisSteps[kAxis])};
}

// Writes the slides along one axis, which stop short of `closed` and stop on `prey`. May scribble
// on up to 16 places from `out`. Returns the end of the moves.
template <Axis kAxis>
Move* WriteSlides(Move* out, Square from, const Mask& closed, const Mask& prey) {
  constexpr int kStride = kAxisSteps[kAxis].offset();
  const Run run = ClearRun<kAxis>(from, closed | prey);
  int lowest = from.index() - run.down * kStride;
  int highest = from.index() + run.up * kStride;
  if (prey.contains(Square(lowest - kStride))) lowest -= kStride;
  if (prey.contains(Square(highest + kStride))) highest += kStride;
  for (int to = lowest; to <= highest; to += kStride) {
    if (to != from.index()) *out++ = Move(from, Square(to));
  }
  return out;
}

// Writes the leaps that land on `targets`. May scribble on up to 8 places from `out`.
inline Move* WriteLeaps(Move* out, const Leaps& leaps, const Mask& targets) {
  for (const Move move : leaps.moves) {
    *out = move;
    out += targets.contains(move.to()) ? 1 : 0;
  }
  return out;
}

}  // namespace quatro
