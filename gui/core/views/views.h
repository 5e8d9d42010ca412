// The parts of the update feed, each as JSON. gui/page/types.js gives their shapes.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "engine/diagram.h"
#include "gui/core/engine_results.h"
#include "gui/core/game/current_game.h"
#include "gui/core/game/practice.h"
#include "gui/core/game_list.h"

namespace quatro::gui {

inline constexpr size_t kMaxUploadBytes = 16 << 20;

std::string SetupView(const std::vector<std::string>& engines);
std::string PositionView(const CurrentGame& current, Move hint);
std::string DiagramView(const Diagram& diagram);
std::string TreeView(const GameRecord& record);
std::string SummaryView(const GameRecord& record);
std::string CoverageView(const GameRecord& record);
std::string GameListView(const GameList& list);

std::string GameView(const CurrentGame& current, const std::string& notice);
std::string ClocksView(const TickingClocks& clocks);
std::string AnalysisView(const CurrentGame& current, const AnalysisSettings& settings,
                         const Analysis& analysis);
std::string PracticeView(const Practice& practice);
std::string ReviewView(const ReviewProgress& review);

}  // namespace quatro::gui
