#include "play/match/journal/shard_journal.h"

#include <fstream>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "play/match/journal/journal_json.h"
#include "play/match/journal/journal_reader.h"

namespace quatro {

ShardJournal::ShardJournal(const std::string& path) : survey_{.path = path} {
  survey_.fault = Survey();
  survey_.games = std::ssize(offsets_);
  while (offsets_.contains(survey_.unbroken)) ++survey_.unbroken;
}

absl::Status ShardJournal::Survey() {
  const std::string& path = survey_.path;
  RETURN_IF_ERROR(CheckPlainFile(path));
  ASSIGN_OR_RETURN(JournalReader reader, JournalReader::Open(path));
  header_line_ = reader.header_line();
  header_ = reader.header();
  survey_.shard = header_.settings.shard;
  survey_.settings = header_.run;
  if (!survey_.shard) return absl::OkStatus();

  const absl::StatusOr<JournalBody> body =
      reader.ReadGames([this](const MatchGame& game, size_t offset) {
        offsets_[survey_.shard->PlaceOf(game.id - 1)] = offset;
        return absl::OkStatus();
      });
  RETURN_IF_ERROR(body.status());
  survey_.goal = body->rounds * header_.settings.GamesPerRound();
  return absl::OkStatus();
}

absl::StatusOr<MatchGame> ShardJournal::ReadGame(int64_t game,
                                                 std::span<const Seating> seatings) const {
  std::ifstream file(survey_.path, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(offsets_.at(survey_.shard->PlaceOf(game))));
  std::string line;
  std::getline(file, line);
  absl::StatusOr<MatchGame> read = ReadJournalGame(line, header_.settings, seatings);
  if (read.ok() && read->id == game + 1) return read;
  return Refusal("%s changed during the merge", survey_.path);
}

}  // namespace quatro
