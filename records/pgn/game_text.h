#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "records/pgn/lexer.h"
#include "records/record.h"
#include "records/starts.h"
#include "records/tags.h"

namespace quatro {

// One game of a file, cut out but not yet played through.
struct GameText {
  std::vector<TagLine> tags;
  std::vector<Token> tokens;  // All else, without the move numbers.
  int move_count = 0;
  int other_tag_count = 0;  // All but the first of each standard name.
  bool has_move_number = false;
  bool has_pgn4_dots = false;
  absl::Status excess;  // Names the first limit that it is past. What follows that is not kept.
};

// Takes a game up to its result, or up to the start of the next, whatever faults it has.
GameText TakeGameText(Lexer& lexer);

// Plays the moves through. An error starts with its line.
absl::StatusOr<GameRecord> ReadGame(const GameText& text, AssumedRules assumed);

}  // namespace quatro
