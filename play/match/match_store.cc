#include "play/match/match_store.h"

#include <utility>

namespace quatro {

absl::Status MatchStore::Open(const MatchSettings& settings, const std::string& header,
                              const Journal::GameCallback& on_game) {
  if (!settings.journal_path.empty()) {
    absl::StatusOr<Journal> journal = Journal::Open(settings, header);
    if (!journal.ok()) return journal.status();
    journal_ = *std::move(journal);
  }
  if (!settings.pgn_path.empty()) {
    absl::StatusOr<PgnFile> pgn = PgnFile::Open(settings, journal_ ? journal_->match_id() : "");
    if (!pgn.ok()) return pgn.status();
    pgn_ = *std::move(pgn);
  }
  const auto resume = [&](const MatchGame& game) {
    if (pgn_) pgn_->Expect(game);
    return on_game(game);
  };
  const absl::Status status = journal_ ? journal_->Replay(resume) : absl::OkStatus();
  return status.ok() && pgn_ ? pgn_->Mend() : status;
}

absl::Status MatchStore::Append(std::span<const MatchGame> games) {
  const absl::Status status = journal_ ? journal_->Append(games) : absl::OkStatus();
  return status.ok() && pgn_ ? pgn_->Append(games) : status;
}

}  // namespace quatro
