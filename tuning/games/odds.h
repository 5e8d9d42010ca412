// Openings with unequal armies. Level games say little about what a piece is worth.
#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string_view>

#include "engine/game.h"

namespace quatro {

// Every piece of one kind becomes another.
struct Swap {
  Kind from = kKnight;
  Kind to = kKnight;
};

// Reads `knight:camel`. Nothing unless both are officers of the variant.
std::optional<Swap> ParseSwap(Variant variant, std::string_view text);

// The seats that have the swapped pieces change from game to game, so that the first move favours
// neither kind.
inline SeatSet SwappedSeats(int64_t number) { return SeatSet(5U << number % 2); }

// Whether a piece of this kind can stand in for another in the variant.
bool IsOfficer(Variant variant, Kind kind);

// Each gives a game with no moves yet, whose start lies a few random moves into the variant's.
Game LevelOpening(Variant variant, std::mt19937_64& random);
// A few random pieces are gone, or changed into other kinds.
Game RandomOddsOpening(Variant variant, std::mt19937_64& random);
// All seats lose the same two thirds of their pieces first.
Game RandomOddsEnding(Variant variant, std::mt19937_64& random);
Game SwappedOpening(Variant variant, Swap swap, SeatSet seats, std::mt19937_64& random);

}  // namespace quatro
