// The tags that say what game a record holds, and where it starts.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/game.h"
#include "records/record.h"

namespace quatro {

inline constexpr std::string_view kVersionTag = "QuatroPGN";
inline constexpr std::string_view kRulesTag = "RuleVariants";
inline constexpr int kPgnVersion = 1;

// A tag as it was read.
struct TagLine {
  Tag tag;
  int line = 0;
};

// The last tag of that name, in any letter case, or null.
const TagLine* FindTagLine(std::span<const TagLine> tags, std::string_view name);

// True for the tags that a record may be written with, whether or not it was read with them.
bool IsStandardTag(std::string_view name);

// True if the text starts as a FEN4 does.
bool IsFen4(std::string_view text);

// Reads a QFEN or a FEN4, whichever it is. See ReadRecords() for `preferred`.
absl::StatusOr<Game> ReadPosition(std::string_view text, Variant preferred);

// The positions from which a game with these tags may start, the likeliest first. There are
// several if the tags leave the variant or the array open. An error starts with its line.
absl::StatusOr<std::vector<Game>> PossibleStarts(std::span<const TagLine> tags, Variant preferred);

// Gives the record its players, its result and its other tags.
void ApplyTags(std::span<const TagLine> tags, GameRecord& record);

}  // namespace quatro
