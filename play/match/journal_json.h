// The lines of a journal.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "play/match/match_game.h"
#include "play/match/settings.h"

namespace quatro {

// How every header that we write begins.
inline constexpr std::string_view kJournalHeaderStart = R"({"format":"quatro-match")";

bool IsJson(std::string_view line);

std::string WriteJournalHeader(const MatchSettings& settings, const Openings& openings,
                               const std::string& match_id);
// Gives the match's id, if the stored header is of the same match as the new one.
absl::StatusOr<std::string> CheckJournalHeader(std::string_view stored, std::string_view wanted);

std::string WriteJournalGame(const MatchGame& game, const MatchSettings& settings);
// Replays the moves, so a game that is returned is legal.
absl::StatusOr<MatchGame> ReadJournalGame(std::string_view line, const MatchSettings& settings);

}  // namespace quatro
