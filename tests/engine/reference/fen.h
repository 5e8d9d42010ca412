#pragma once

#include <string>

#include "tests/engine/reference/board.h"

namespace quatro::reference {

// Trusts that the text is a complete and well-formed QFEN or FEN4.
Board ReadFen(Variant variant, const std::string& fen);

std::string WriteFen(const Board& board);

// Equal for two positions if one repeats the other.
std::string Identity(Board board);

}  // namespace quatro::reference
