#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <span>
#include <string>

#include "absl/status/status.h"
#include "play/match/journal/journal.h"
#include "play/match/pgn/pgn_file.h"

namespace quatro {

// Where a match's games go: its journal and its PGN file, or whichever of them it has.
class MatchStore {
 public:
  // Hands over the games that the journal holds. `header` is the first line for a new journal.
  // Without a journal, the records are marked with `spare_id`, if any. `settings` must outlive it.
  absl::Status Open(const MatchSettings& settings, const std::string& header,
                    const std::string& spare_id, const Journal::GameCallback& on_game);

  // To be shown any games that are stored elsewhere.
  std::optional<PgnFile>& pgn() { return pgn_; }
  // Then brings the PGN into step. `last_id` is of the run's last game.
  absl::Status Mend(int64_t last_id, std::ostream& warnings);

  // A game counts once it is in the journal. The PGN follows, since it can be mended from there.
  absl::Status Append(std::span<const MatchGame> games);

 private:
  std::optional<Journal> journal_;
  std::optional<PgnFile> pgn_;
};

}  // namespace quatro
