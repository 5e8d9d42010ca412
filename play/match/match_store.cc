#include "play/match/match_store.h"

#include "base/status_macros.h"

namespace quatro {

absl::Status MatchStore::Open(const MatchSettings& settings, const std::string& header,
                              const std::string& spare_id, const Journal::GameCallback& on_game) {
  if (!settings.journal_path.empty()) {
    ASSIGN_OR_RETURN(journal_, Journal::Open(settings, header));
  }
  if (!settings.pgn_path.empty()) {
    ASSIGN_OR_RETURN(pgn_, PgnFile::Open(settings, journal_ ? journal_->match_id() : spare_id));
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
  if (journal_) RETURN_IF_ERROR(journal_->Append(games));
  return pgn_ ? pgn_->Append(games) : absl::OkStatus();
}

}  // namespace quatro
