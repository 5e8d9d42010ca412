#pragma once

#include <functional>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "base/os/append_file.h"
#include "play/match/journal/journal_lines.h"
#include "play/match/match_game.h"
#include "play/match/settings.h"

namespace quatro {

// The store of a match, in JSON Lines: a header, then a line for each finished game. The format is
// in docs/tournaments.md.
class Journal {
 public:
  using GameCallback = std::function<absl::Status(const MatchGame&)>;

  // Starts the journal of `settings` with `header`, or takes it up again. Refuses one whose header
  // has other settings, and names the difference. `settings` must outlive it.
  static absl::StatusOr<Journal> Open(const MatchSettings& settings, const std::string& header);

  // Tells this match from every other.
  const std::string& match_id() const { return match_id_; }

  // Hands over the stored games, in order, and drops a torn last line. Call it before Append().
  absl::Status Replay(const GameCallback& on_game);
  absl::Status Append(std::span<const MatchGame> games);

 private:
  Journal(const MatchSettings& settings, AppendFile file, std::string match_id);

  const MatchSettings* settings_;
  AppendFile file_;
  std::string match_id_;
};

struct JournalBody {
  size_t end = 0;  // Of the file, or where a torn last line starts.
  int rounds = 0;  // What a shard was last started with.
};

// Goes through the lines after the header, and hands over each game with its place in the file.
// An error's message starts with the line.
absl::StatusOr<JournalBody> ReadJournalBody(
    JournalLines& lines, const MatchSettings& settings,
    const std::function<absl::Status(const MatchGame&, size_t offset)>& on_game);

}  // namespace quatro
