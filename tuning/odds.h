// Openings with unequal armies. Level games say little about what a man is worth.
#pragma once

#include <random>

#include "engine/game.h"

namespace quatro {

// Every man of one kind becomes another.
struct Swap {
  Kind from = kKnight;
  Kind to = kKnight;
};

// Whether a man of this kind can stand in for another in the variant.
bool IsOfficer(Variant variant, Kind kind);

// Each gives a game with no moves yet, whose start lies a few random moves into the variant's.
Game LevelOpening(Variant variant, std::mt19937_64& random);
// A few random men are gone, or changed into other kinds.
Game RandomOddsOpening(Variant variant, std::mt19937_64& random);
Game SwappedOpening(Variant variant, Swap swap, SeatSet seats, std::mt19937_64& random);

}  // namespace quatro
