#pragma once

#include <optional>
#include <span>
#include <string>

#include "absl/status/status.h"
#include "play/match/journal/journal.h"
#include "play/match/pgn_file.h"

namespace quatro {

// Where a match's games go: its journal and its PGN file, or whichever of them it has.
class MatchStore {
 public:
  // Hands over the games that the journal holds, and brings the PGN into step with them. `header`
  // is the first line for a new journal. `settings` must outlive it.
  absl::Status Open(const MatchSettings& settings, const std::string& header,
                    const Journal::GameCallback& on_game);

  // A game counts once it is in the journal. The PGN follows, since it can be mended from there.
  absl::Status Append(std::span<const MatchGame> games);

 private:
  std::optional<Journal> journal_;
  std::optional<PgnFile> pgn_;
};

}  // namespace quatro
