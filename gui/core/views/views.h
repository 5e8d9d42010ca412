// The parts of the bulletin, each as JSON. gui/page/types.js gives their shapes.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "gui/core/findings.h"
#include "gui/core/library.h"
#include "gui/core/table.h"

namespace quatro::gui {

inline constexpr size_t kMaxUploadBytes = 16 << 20;

std::string SetupView(const std::vector<std::string>& engines);
std::string PositionView(const Table& table, Move hint);
std::string TreeView(const GameRecord& record);
std::string LibraryView(const Library& library);

std::string GameView(const Table& table, const std::string& notice);
std::string ClocksView(const TickingClocks& clocks);
std::string AnalysisView(const Table& table, const AnalysisSettings& settings,
                         const Analysis& analysis);
std::string ReviewView(const ReviewProgress& review);

}  // namespace quatro::gui
