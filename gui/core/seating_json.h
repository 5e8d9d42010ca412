// The seating and the settings of analysis as JSON, which is the same in a page's request and in
// the saved game.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "gui/core/engine_results.h"
#include "gui/core/game/current_game.h"
#include "gui/core/json.h"

namespace quatro::gui {

// The readers throw, as those of gui/core/json.h do.
Mode ReadMode(const nlohmann::json& object);
Seating ReadSeating(const nlohmann::json& object, int engine_count);
AnalysisSettings ReadAnalysis(const nlohmann::json& object, int engine_count);

// {"mode": ..., "players": [{"engine": ..., "level": ..., "aggression": ...}],
//  "clock": ..., "moveTime": ...}
nlohmann::json SeatingJson(const Seating& seating, Mode mode);

// {"on": ..., "engine": ..., "count": ...}
nlohmann::json AnalysisJson(const AnalysisSettings& settings);

}  // namespace quatro::gui
