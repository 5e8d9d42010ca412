// The armies that cannot beat a bare king. docs/endings.md has the tables behind this.
#pragma once

#include "engine/position.h"

namespace quatro {

constexpr bool IsColourBound(Kind kind) {
  return kind == kBishop || kind == kFers || kind == kCamel;
}

constexpr bool AreOfOneColour(Square a, Square b) {
  return (a.file() + a.rank() + b.file() + b.rank()) % 2 == 0;
}

// Two players are left, and one has a bare king. The other has at most two pieces, which as a rule
// cannot win before the no-progress limit.
bool IsDrawnMaterial(const Position& position);

}  // namespace quatro
