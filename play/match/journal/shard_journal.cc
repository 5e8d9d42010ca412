#include "play/match/journal/shard_journal.h"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "base/refusal.h"
#include "play/match/journal/journal.h"
#include "play/match/journal/journal_json.h"

namespace quatro {

ShardJournal::ShardJournal(const std::string& path) : survey_{.path = path} {
  survey_.fault = Survey();
  survey_.games = std::ssize(offsets_);
  while (offsets_.contains(survey_.unbroken)) ++survey_.unbroken;
}

absl::Status ShardJournal::Survey() {
  const std::string& path = survey_.path;
  if (absl::Status status = CheckPlainFile(path); !status.ok()) return status;
  std::ifstream file(path, std::ios::binary);
  if (!file) return Refusal("%s: %s", path, std::generic_category().message(errno));
  JournalLines lines([&](size_t /*offset*/, size_t size) -> absl::StatusOr<std::string> {
    std::string block(size, '\0');
    block.resize(file.read(block.data(), std::ssize(block)).gcount());
    if (file.bad()) return Refusal("%s", std::generic_category().message(errno));
    return block;
  });
  const absl::StatusOr<JournalLines::Line> first = lines.Next();
  if (!first.ok()) return Refusal("%s, %s", path, first.status().message());
  if (first->text.empty()) return Refusal("%s: it is empty", path);

  const std::string& line = first->text;
  absl::StatusOr<JournalHeader> header = ReadJournalHeader(line);
  if (!header.ok()) return Refusal("%s: %s", path, header.status().message());
  header_line_ = line;
  header_ = *std::move(header);
  survey_.shard = header_.settings.shard;
  survey_.settings = header_.run;
  if (!survey_.shard) return absl::OkStatus();

  const absl::StatusOr<JournalBody> body =
      ReadJournalBody(lines, header_.settings, [this](const MatchGame& game, size_t offset) {
        offsets_[survey_.shard->PlaceOf(game.id - 1)] = offset;
        return absl::OkStatus();
      });
  if (!body.ok()) return Refusal("%s, %s", path, body.status().message());
  survey_.goal = body->rounds * std::ssize(header_.settings.Seatings());
  return absl::OkStatus();
}

absl::StatusOr<MatchGame> ShardJournal::ReadGame(int64_t game) const {
  std::ifstream file(survey_.path, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(offsets_.at(survey_.shard->PlaceOf(game))));
  std::string line;
  std::getline(file, line);
  absl::StatusOr<MatchGame> read = ReadJournalGame(line, header_.settings);
  if (read.ok() && read->id == game + 1) return read;
  return Refusal("%s changed during the merge", survey_.path);
}

}  // namespace quatro
