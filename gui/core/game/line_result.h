// A result that the moves do not give, such as an adjudication, belongs to the line that it ended.
// While another line is the main one, it waits in the comment of that line's last move, and so
// survives as PGN: {[%result 1-0]}.
#pragma once

#include <string>

#include "gui/core/game/tree.h"

namespace quatro::gui {

// Writes the record's result at `end`, which has ceased to be the end of the main line; if it has
// been cut out, at a twin.
void LeaveResultAt(NodeId end, GameRecord& record);

// Makes the result that waits at the end of the main line, if one does, the record's.
void TakeUpResult(GameRecord& record);

// Cuts the result out of a comment, and gives it; empty if there is none.
std::string CutResult(std::string& comment);

}  // namespace quatro::gui
