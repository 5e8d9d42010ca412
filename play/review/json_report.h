#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "play/review/reviewed_game.h"

namespace quatro {

// The JSON that `quatro-analyse` writes: an entry for each game, with its review or its error.
std::string WriteJsonReport(const std::vector<absl::StatusOr<ReviewedGame>>& games);

// From the start of a file.
bool IsJsonReport(std::string_view head);

}  // namespace quatro
