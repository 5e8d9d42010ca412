// The positions that a tablebase can hold: a king and one or two pieces against a bare king.
#pragma once

#include <optional>

#include "engine/position.h"

namespace quatro {

// The pieces beside the stronger king, in the order of `Kind`.
struct Material {
  bool operator==(const Material&) const = default;

  Kind first = kQueen;
  std::optional<Kind> second;
  // For two colour-bound pieces, whose endings fall into two that never meet.
  std::optional<bool> on_one_colour;
};

// Where the stronger side stands. `second` is no square if there is one piece.
struct Placement {
  Square king;
  Square first;
  Square second;
};

struct Ending {
  // Nothing if the position is no such ending, or has a pawn.
  static std::optional<Ending> Of(const Position& position);

  Material material;
  Placement placement;
  Square bare_king;
};

}  // namespace quatro
