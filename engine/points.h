// What scores, where places go by points.
#pragma once

#include <array>

#include "engine/piece.h"

namespace quatro {

// For capturing or mating a king, for a stalemate, and for a zombie that is left at the end.
inline constexpr int kKingPoints = 20;
// By the number of live kings that one move newly checks.
inline constexpr std::array kCheckPoints = {0, 0, 1, 5};
// For each live seat in a draw, by their number.
inline constexpr std::array kDrawPoints = {0, 0, 10, 13, 15};
// Points stop here, however long checks go on after a draw.
inline constexpr int kMaxPoints = 9999;

// For capturing what stands on a square.
constexpr int PointsFor(Piece piece) {
  constexpr std::array<int, kKindCount> kByKind = {9, 5, 5, 3, 0, 0, 0, 0, 0, 0, 0, kKingPoints, 1};
  if (!piece || piece.is_grey()) return 0;
  return piece.is_one_point_queen() ? 1 : kByKind[piece.kind()];
}

}  // namespace quatro
