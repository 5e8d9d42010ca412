// Why the player to move may not make a move, in words for a person.
#pragma once

#include <string>

#include "engine/position.h"

namespace quatro {

// Whether his piece on `from` could go to `to`, if he had no king to think of.
bool HasTheWay(const Position& position, Square from, Square to);

// For a piece of his on `from` who has no legal move to `to`.
std::string WhyIllegal(const Position& position, Square from, Square to);

// For castling with the rook at one end of his home line, when it is not legal.
std::string WhyNoCastling(const Position& position, int end);

}  // namespace quatro
