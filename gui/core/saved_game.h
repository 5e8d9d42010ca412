// The text of game.json. docs/board.md describes it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "gui/core/library.h"
#include "gui/core/table.h"

namespace quatro::gui {

struct SavedGame {
  TableState table;
  Library library;  // Without its games, whose text is kept apart.
};

std::string WriteSavedGame(const TableState& table, const Library& library,
                           const std::vector<std::string>& engines);

// An engine that is no longer among `engines` gives way to the first. A game on the clock comes
// back paused, since its players may not be there yet.
absl::StatusOr<SavedGame> ReadSavedGame(std::string_view text,
                                        const std::vector<std::string>& engines);

}  // namespace quatro::gui
