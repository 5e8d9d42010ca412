#include "play/match/match_store.h"

#include <utility>

#include "base/status_macros.h"

namespace quatro {

absl::Status MatchStore::Open(const MatchSettings& settings, const std::string& header,
                              const std::string& spare_id, const Journal::GameCallback& on_game) {
  if (!settings.journal_path.empty()) {
    ASSIGN_OR_RETURN(Journal journal, Journal::Open(settings, header));
    journal_ = std::move(journal);
  }
  if (!settings.pgn_path.empty()) {
    ASSIGN_OR_RETURN(PgnFile pgn,
                     PgnFile::Open(settings, journal_ ? journal_->match_id() : spare_id));
    pgn_ = std::move(pgn);
  }
  const auto resume = [&](const MatchGame& game) {
    if (pgn_) pgn_->Expect(game);
    return on_game(game);
  };
  return journal_ ? journal_->Replay(resume) : absl::OkStatus();
}

absl::Status MatchStore::Mend(int64_t last_id, std::ostream& warnings) {
  return pgn_ ? pgn_->Mend(last_id, warnings) : absl::OkStatus();
}

absl::Status MatchStore::Append(std::span<const MatchGame> games) {
  const absl::Status status = journal_ ? journal_->Append(games) : absl::OkStatus();
  return status.ok() && pgn_ ? pgn_->Append(games) : status;
}

}  // namespace quatro
