#pragma once

#include <span>

#include "absl/status/statusor.h"
#include "records/pgn/lexer.h"
#include "records/record.h"

namespace quatro {

// Adds a game's moves, notes, variations and result to a record that has only its start, and gives
// the game at the end of the main line. An error starts with its line and move, and leaves in the
// record what was read before it.
absl::StatusOr<Game> ReadMovetext(std::span<const Token> tokens, GameRecord& record);

}  // namespace quatro
