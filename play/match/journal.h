#pragma once

#include <functional>
#include <string>

#include "absl/status/statusor.h"
#include "play/match/append_file.h"
#include "play/match/match_game.h"
#include "play/match/settings.h"

namespace quatro {

// The store of a match, in JSON Lines: a header, then a line for each finished game. The format is
// in docs/tournaments.md.
class Journal {
 public:
  using GameCallback = std::function<absl::Status(const MatchGame&)>;

  // Starts the journal of `settings`, or takes it up again. Refuses one that was made with other
  // settings, and names the difference. `settings` must outlive it.
  static absl::StatusOr<Journal> Open(const MatchSettings& settings, const Openings& openings);

  // Tells this match from every other.
  const std::string& match_id() const { return match_id_; }

  // Hands over the stored games, in order, and drops a torn last line. Call it before Append().
  absl::Status Replay(const GameCallback& on_game);
  absl::Status Append(const MatchGame& game);

 private:
  Journal(const MatchSettings& settings, AppendFile file);

  const MatchSettings* settings_;
  AppendFile file_;
  std::string match_id_;
};

}  // namespace quatro
