// What the pieces are worth, from games whose armies were made unequal by lot. Since chance chose
// who has which pieces, a regression of the result on them measures what they cause.
#pragma once

#include <array>
#include <span>

#include "engine/position.h"
#include "tuning/estimate.h"

namespace quatro {

// A game's start and its end, side by side. In teams there are sides 0 and 1.
struct OddsGame {
  static OddsGame Of(const Position& start, const PerSeat<float>& result);

  int sides = 0;
  PerSeat<std::array<int, kKindCount>> pieces{};
  PerSeat<double> scores{};  // They sum to 1.
};

// In centipawns, such that the rook and the heavier pieces together are worth what eval/worth.h
// says. Not a number for a kind of which no side ever had more than another.
std::array<Estimate, kKindCount> RegressWorths(std::span<const OddsGame> games);

}  // namespace quatro
