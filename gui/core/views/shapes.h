// The JSON that several views share.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/move.h"

namespace quatro::gui {

// {"from": "d13", "to": "d14", "promotion": "C"}
nlohmann::json MoveJson(Move move);

}  // namespace quatro::gui
