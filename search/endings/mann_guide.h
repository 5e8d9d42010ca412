#pragma once

#include "eval/evaluate.h"
#include "search/endings/ending_table.h"

namespace quatro {

// A mann mates in up to 64 moves, by a way that no search finds. So where he is the best piece
// against a bare king, the evaluation follows his table as if the other pieces were not there.
bool NeedsMannGuide(const Position& position);

// `table` is the mann's, and complete. Other positions keep their strengths.
Strengths GuideMann(const EndingTable& table, const Position& position, Strengths strengths);

}  // namespace quatro
