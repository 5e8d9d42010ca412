// PGN4's `Result` where points are scored: "Ann: 64 - Bo: 29 - Cy: 92 - Di: 0".
#pragma once

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "records/record.h"

namespace quatro {

// Holds the stated points, in seat order, if they are not those of the moves.
inline constexpr std::string_view kPointsTag = "Points";

bool IsPointsResult(std::string_view text);

// For such a text, and a record that has its players and its moves.
absl::Status SetPointsResult(std::string_view text, GameRecord& record);

// Empty if the record has no result that follows from points, or names that would be misread.
std::string PointsResultText(const GameRecord& record);

}  // namespace quatro
