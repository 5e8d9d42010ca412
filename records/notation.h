// Moves and results as records write them. Game::ParseMove() reads the moves back.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "engine/game.h"
#include "records/record.h"

namespace quatro {

enum class RecordFormat : uint8_t { kPgn, kPgn4 };

// Plays a legal move, and returns its text: "a5-a7", "Gb3xc7+", "d13-d14=C#", "O-O" or "resign".
// "+" marks a new check and "#" a checkmate. PGN4 also names a captured piece, "Qg1xQn8+", and has
// a "+" for each king that gains an attacker. It has a "#" only where points are scored, for a
// king's capture too, and "#S" if that is a zombie.
std::string PlayAndDescribe(Game& game, Move move, RecordFormat format = RecordFormat::kPgn);

// The value of the `Result` tag. In teams "1-0", "0-1" or "1/2-1/2"; all versus all a score for
// each seat, as in "0-0-1-0" or "1/3-1/3-0-1/3"; and "*" for an unfinished game.
std::string ResultText(Variant variant, const std::optional<GameResult>& result);

// The result that ResultText() wrote, or nothing if the text gives none for this variant.
std::optional<GameResult> ParseResult(Variant variant, std::string_view text);

// Gives a record the result that a text states, if it states one. It is an error if the text cannot
// be read, or if the record has another result.
absl::Status SetResult(std::string_view text, GameRecord& record);

// With a hyphen for each of the dashes that a typesetter may have put in its place.
std::string WithHyphens(std::string_view text);

}  // namespace quatro
