#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "tuning/estimate.h"
#include "tuning/objective.h"

namespace quatro {

// A man's material, and what he gets on average from the other terms of his kind: those with a row
// for each kind, and those named after his.
struct PieceValue {
  Kind kind = kQueen;
  Estimate opening;
  Estimate ending;
  Estimate overall;  // At the phases in which he was seen.
};

// For each kind that was seen, but the king. `model` is at the objective's least. The errors cover
// the luck of the games, and as much of the starting weights' doubt as the games leave.
absl::StatusOr<std::vector<PieceValue>> EstimatePieceValues(const Objective& objective,
                                                            const Model& model,
                                                            std::span<const Usage> usage);

}  // namespace quatro
