#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/records/lexer.h"
#include "protocol/records/record.h"
#include "protocol/records/tags.h"

namespace quatro {

// One game of a file, cut out but not yet played through.
struct GameText {
  std::vector<TagLine> tags;
  std::vector<Token> tokens;  // All else, without the move numbers.
  bool has_moves = false;
  bool has_pgn4_dots = false;
};

// Takes a game up to its result, or up to the start of the next, whatever faults it has.
GameText TakeGameText(Lexer& lexer);

// Plays the moves through. An error starts with its line.
absl::StatusOr<GameRecord> ReadGame(const GameText& text, Variant preferred);

}  // namespace quatro
