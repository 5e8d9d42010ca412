// The text of game.json. docs/board.md describes it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "gui/core/engine_results.h"
#include "gui/core/game/current_game.h"
#include "gui/core/game_list.h"

namespace quatro::gui {

struct SavedGame {
  CurrentGameState current;
  GameList list;  // Without its games, whose text is kept apart.
  AnalysisSettings analysis;
};

std::string WriteSavedGame(const CurrentGameState& current, const GameList& list,
                           const AnalysisSettings& analysis,
                           const std::vector<std::string>& engines);

// An engine that is no longer among `engines` gives way to the first. A game on the clock comes
// back paused, since its players may not be there yet.
absl::StatusOr<SavedGame> ReadSavedGame(std::string_view text,
                                        const std::vector<std::string>& engines);

}  // namespace quatro::gui
