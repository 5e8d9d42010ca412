// The lines of a journal that follow its header.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "play/match/match_game.h"
#include "play/match/settings.h"

namespace quatro {

bool IsJson(std::string_view line);

// The line in which a shard notes how long the whole match is to be.
std::string WriteJournalRounds(int rounds);
// Nothing for any other line.
std::optional<int> ReadJournalRounds(std::string_view line);

std::string WriteJournalGame(const MatchGame& game, const MatchSettings& settings);
// Replays the moves, and refuses a line that disagrees with them or with the schedule.
absl::StatusOr<MatchGame> ReadJournalGame(std::string_view line, const MatchSettings& settings);
// The same for many lines, since a round of many engines has many seatings to work out.
absl::StatusOr<MatchGame> ReadJournalGame(std::string_view line, const MatchSettings& settings,
                                          std::span<const Seating> seatings);

}  // namespace quatro
