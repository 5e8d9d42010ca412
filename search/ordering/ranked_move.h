// A merit above a move, in one number: the greatest is the best move, and lists of them vectorise.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/move.h"

namespace quatro {

using RankedMove = int32_t;

inline RankedMove Ranked(Move move, int merit) {
  return std::clamp(merit, INT16_MIN, INT16_MAX) * 0x10000 + move.bits();
}

inline Move MoveOf(RankedMove ranked) { return Move::FromBits(ranked & 0xFFFF); }

}  // namespace quatro
