// The JSON that several views share.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "engine/move.h"
#include "records/record.h"
#include "records/review/explanation.h"

namespace quatro::gui {

// {"from": "d13", "to": "d14", "promotion": "C"}
nlohmann::json MoveJson(Move move);

nlohmann::json SeatsJson(SeatSet seats);

// Who is out at the end of the main line, and why.
nlohmann::json FinalEliminationsJson(const GameRecord& record);

// Each with its seat and its text. They end at a resignation.
nlohmann::json LineMovesJson(Game game, std::span<const Move> line);

// {"why": "Red's pawn takes the queen.", "move": {"from": "d10", "to": "c9"}}
nlohmann::json HarmJson(const Harm& harm, Move blow);

// {"depth": 9, "cp": 31, "shares": [...]}, with "mate" in place of "cp" if there is one.
nlohmann::json AppraisalJson(const Appraisal& appraisal);

}  // namespace quatro::gui
