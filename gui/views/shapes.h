// The JSON that several views share.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/game.h"

namespace quatro::gui {

// {"from": "d13", "to": "d14", "promotion": "C"}
nlohmann::json MoveJson(Move move);

// {"a5": {"seat": 0, "kind": "P", "heading": "n"}, ...}
nlohmann::json MenJson(const Game& game);

}  // namespace quatro::gui
