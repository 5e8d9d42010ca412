#pragma once

#include "eval/evaluate.h"
#include "search/tablebase/tablebase.h"

namespace quatro {

// A mann mates in up to 64 moves, by a way that no search finds. So where it is the best piece
// against a bare king, the evaluation follows its table as if the other pieces were not there.
bool NeedsMannGuide(const Position& position);

// `table` is the mann's, and complete. Other positions keep their strengths.
Strengths GuideMann(const Tablebase& table, const Position& position, Strengths strengths);

}  // namespace quatro
