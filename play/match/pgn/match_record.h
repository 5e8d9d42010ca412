#pragma once

#include <string>
#include <string_view>

#include "play/match/match_game.h"
#include "play/match/settings.h"

namespace quatro {

// The game as PGN, or as PGN4 in four-player chess. With a `match_id` it has a `GameId` tag.
std::string WriteMatchRecord(const MatchGame& game, const MatchSettings& settings,
                             const std::string& match_id);

// Whether the text starts with a record of these moves, whatever its tags and comments.
bool IsRecordOf(std::string_view text, const Game& game);

}  // namespace quatro
