#include "play/match/journal.h"

#include <random>
#include <set>
#include <utility>

#include "absl/strings/str_format.h"
#include "engine/text.h"
#include "play/match/journal_json.h"

namespace quatro {
namespace {

absl::Status InJournal(const std::string& place, const absl::Status& status) {
  return {status.code(), absl::StrFormat("cannot resume %s: %s", place, status.message())};
}

// True of an empty file too.
bool IsTornHeader(std::string_view text) {
  text = Trim(text);
  return text.find_first_of("\r\n") == std::string_view::npos && !IsJson(text) &&
         (text.starts_with(kJournalHeaderStart) || kJournalHeaderStart.starts_with(text));
}

// A line that was written to its end and spoilt afterwards is not ours to throw away.
bool IsTornLine(std::string_view line, bool has_line_break) {
  return !IsJson(line) && !(has_line_break && Trim(line).ends_with('}'));
}

}  // namespace

Journal::Journal(const MatchSettings& settings, AppendFile file)
    : settings_(&settings), file_(std::move(file)) {}

absl::StatusOr<Journal> Journal::Open(const MatchSettings& settings, const Openings& openings) {
  absl::StatusOr<AppendFile> file = AppendFile::Open(settings.journal_path);
  if (!file.ok()) return file.status();
  if (absl::Status status = file->Lock(); !status.ok()) return status;
  const absl::StatusOr<std::string> text = file->Read();
  if (!text.ok()) return text.status();

  Journal journal(settings, *std::move(file));
  std::random_device entropy;
  journal.match_id_ = absl::StrFormat("%08x%08x", entropy(), entropy());
  const std::string header = WriteJournalHeader(settings, openings, journal.match_id_);
  if (IsTornHeader(*text)) {
    absl::Status status = journal.file_.Truncate(0);
    if (status.ok()) status = journal.file_.Append(header + "\n");
    if (!status.ok()) return status;
    return journal;
  }
  const absl::StatusOr<std::string> id = CheckJournalHeader(Split(*text, '\n').front(), header);
  if (!id.ok()) return InJournal(settings.journal_path, id.status());
  journal.match_id_ = *id;
  return journal;
}

absl::Status Journal::Replay(const GameCallback& on_game) {
  const absl::StatusOr<std::string> text = file_.Read();
  if (!text.ok()) return text.status();
  std::vector<std::string_view> lines = Split(*text, '\n');
  while (!lines.empty() && Trim(lines.back()).empty()) lines.pop_back();
  std::set<int> ids;
  for (size_t index = 1; index < lines.size(); ++index) {
    const std::string_view line = lines[index];
    if (Trim(line).empty()) continue;
    const size_t offset = line.data() - text->data();
    if (index + 1 == lines.size() && IsTornLine(line, offset + line.size() < text->size())) {
      return file_.Truncate(offset);
    }
    absl::StatusOr<MatchGame> game = ReadJournalGame(line, *settings_);
    if (game.ok() && !ids.insert(game->id).second) {
      game = absl::InvalidArgumentError(absl::StrFormat("game %d is there twice", game->id));
    }
    const absl::Status status = game.ok() ? on_game(*game) : game.status();
    if (!status.ok()) {
      return InJournal(absl::StrFormat("%s, line %d", file_.path(), index + 1), status);
    }
  }
  return text->empty() || text->ends_with('\n') ? absl::OkStatus() : file_.Append("\n");
}

absl::Status Journal::Append(const MatchGame& game) {
  return file_.Append(WriteJournalGame(game, *settings_) + "\n");
}

}  // namespace quatro
