// What game a record holds, and where it starts.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/game.h"
#include "records/tags.h"

namespace quatro {

// For a text that does not say. See reader.h.
struct AssumedRules {
  Variant variant{};
  HouseRules house_rules;
};

// True if the text starts as a FEN4 does.
bool IsFen4(std::string_view text);

// The variants that a FEN4 may be of, the likelier first: the preferred one if it is one of them,
// and otherwise by whether there are points.
std::vector<Variant> FourPlayerVariants(Variant preferred, std::string_view fen);

// Reads a QFEN or a FEN4, whichever it is.
absl::StatusOr<Game> ReadPosition(std::string_view text, const AssumedRules& assumed);

// The positions from which a game with these tags may start, the likeliest first. There are
// several if the tags leave the variant or the array open. An error starts with its line.
absl::StatusOr<std::vector<Game>> PossibleStarts(std::span<const TagLine> tags,
                                                 const AssumedRules& assumed);

}  // namespace quatro
