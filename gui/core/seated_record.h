// A game's seats and clocks, as its record states them: in the players' names, `TimeControl`,
// `QuatroMoveTime` and the moves' times. So a game that was filed away or saved can be played on.
#pragma once

#include <string>
#include <vector>

#include "gui/core/game/current_game.h"

namespace quatro::gui {

// A game that starts today, after the moves of `game`.
CurrentGameState SeatedAt(const Game& game, const Seating& seating,
                          const std::vector<std::string>& engines);

// A record, to be analysed. If it is not of a game that a board played, people take its seats. An
// engine that is no longer among `engines` gives way to the first.
CurrentGameState SeatedAgain(GameRecord record, const std::vector<std::string>& engines);

}  // namespace quatro::gui
