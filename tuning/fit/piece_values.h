#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "tuning/estimate.h"
#include "tuning/fit/objective.h"

namespace quatro {

// A man's material, and what he gets on average from the other terms of his kind: those with a row
// for each kind, and those named after his.
struct PieceValue {
  Kind kind = kQueen;
  Estimate opening;
  Estimate ending;
  Estimate overall;  // At the phases in which he was seen.
};

// How often each parameter counts for one man of the kind, on average over these halves: 0 for the
// opening and 1 for the ending. Empty if he was never seen.
Parameters AverageMan(Kind kind, std::initializer_list<int> halves, std::span<const Usage> usage);

// For each kind that was seen, but the king. `model` is at the objective's least. The errors cover
// the luck of the games, and as much of the starting weights' doubt as the games leave.
absl::StatusOr<std::vector<PieceValue>> EstimatePieceValues(const Objective& objective,
                                                            const Model& model,
                                                            std::span<const Usage> usage);

}  // namespace quatro
