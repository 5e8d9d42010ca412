#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "play/match/journal/journal_header.h"
#include "play/match/match_game.h"
#include "play/shards/shard_set.h"

namespace quatro {

// A shard's journal, as a merge reads it. It changes nothing, so the shard may still be running.
// It holds neither the games nor the file open, so there can be any number of them.
class ShardJournal {
 public:
  // Reads the whole file. What is wrong with it is left in the survey.
  explicit ShardJournal(const std::string& path);

  const ShardSurvey& survey() const { return survey_; }
  const std::string& header_line() const { return header_line_; }
  const JournalHeader& header() const { return header_; }

  // Takes the run's number, from 0, of a game that the survey found, and the round's seatings.
  absl::StatusOr<MatchGame> ReadGame(int64_t game, std::span<const Seating> seatings) const;

 private:
  absl::Status Survey();

  ShardSurvey survey_;
  std::string header_line_;
  JournalHeader header_;
  std::map<int64_t, size_t> offsets_;  // By the game's place in the shard.
};

}  // namespace quatro
