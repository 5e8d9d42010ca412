// A fixed number for each move, from the mover's side of the board: what a learnt policy predicts.
// People's trained models depend on these numbers, so they never change.
#pragma once

#include "engine/board/square.h"
#include "engine/move.h"
#include "engine/seat.h"

namespace quatro {

inline constexpr int kPlaneSize = kBoardSize * kBoardSize;

// From 0 for a1, along the ranks, to 195 for n14.
constexpr int PlaneIndex(Square square) {
  return (square.rank() - 1) * kBoardSize + square.file() - 1;
}

// Where a square lies once the board is turned so that `seat` sits where the first seat does.
constexpr Square SeenFrom(Seat seat, Square square) {
  for (int quarters = SeatsBetween(seat, 0); quarters > 0; --quarters) square = square.Turned();
  return square;
}

// An action is `plane * kPlaneSize + origin`. Directions count clockwise from north.
//
//   planes   0-103  8 directions, each at 13 distances. Steps and castling are among them.
//   planes 104-127  the knight's, the camel's and the giraffe's leap, each in 8 directions.
//   planes 128-160  11 promotions, each straight on, along a1-n14, and along n1-a14.
inline constexpr int kActionPlanes = 161;
inline constexpr int kActionCount = kActionPlanes * kPlaneSize;

// For a legal move other than `resign`. No two of one position have the same action.
int ActionOf(Seat mover, Move move);

}  // namespace quatro
