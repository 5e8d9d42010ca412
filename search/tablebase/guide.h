// A checkmate can take up to 64 moves, by a way that no search finds. So against a bare king the
// evaluation follows the tablebase of the best piece, as if the others were not there.
#pragma once

#include <optional>

#include "eval/evaluate.h"
#include "search/tablebase/tablebase.h"

namespace quatro {

// What a position gains for each ply by which the checkmate is nearer.
inline constexpr int kWorthOfAGuidedPly = 60;

// The kind whose tablebase should guide a search from this position, if any.
std::optional<Kind> GuideFor(const Position& position);

// `table` must be complete. A position without a bare king keeps its strengths.
Strengths Guided(const Tablebase& table, const Position& position, Strengths strengths);

}  // namespace quatro
