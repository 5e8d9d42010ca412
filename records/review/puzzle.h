// Puzzles: positions in which exactly one move wins clearly. Each is stored as a record that starts
// there, with the solution as its main line:
//
//   [PuzzleTheme "fork"]
//
//   31. Lc7-f8+ {The camel forks Red's king and queen, and takes Red's queen.} Ke11-e12 ...
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "records/record.h"
#include "records/review/examiner.h"

namespace quatro {

inline constexpr std::string_view kThemeTag = "PuzzleTheme";

bool IsPuzzle(const GameRecord& record);

// Those of a record's main line. Each position is searched within `limits`, and each candidate ten
// times as long. `progress` is told how many positions are done.
absl::StatusOr<std::vector<GameRecord>> FindPuzzles(const GameRecord& record,
                                                    const Appraiser& appraise, const Limits& limits,
                                                    const std::function<void(int)>& progress);

}  // namespace quatro
