// The first line of a journal, which says what match it is of.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "play/match/settings.h"
#include "play/shards/run_settings.h"

namespace quatro {

// How every header that we write begins.
inline constexpr std::string_view kJournalHeaderStart = R"({"format":"quatro-match")";

struct JournalHeader {
  std::string match_id;
  RunSettings run;
  // Enough to read the games, rate them and write their records, but not to play any.
  MatchSettings settings;
};

std::string WriteJournalHeader(const MatchSettings& settings, const Openings& openings,
                               const std::string& match_id);
absl::StatusOr<JournalHeader> ReadJournalHeader(std::string_view line);

// Gives the match's id, if the stored header is of the same match and shard as the new one.
absl::StatusOr<std::string> CheckJournalHeader(std::string_view stored, std::string_view wanted);

// The header of the whole match, from one that ReadJournalHeader() took for a shard's.
std::string WholeJournalHeader(std::string_view line, const std::string& match_id);

}  // namespace quatro
