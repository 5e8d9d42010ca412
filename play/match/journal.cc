#include "play/match/journal.h"

#include <set>
#include <utility>

#include "engine/refusal.h"
#include "engine/text.h"
#include "play/match/journal_header.h"
#include "play/match/journal_json.h"

namespace quatro {
namespace {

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

absl::Status CheckBelongs(int id, const MatchSettings& settings, std::set<int>& ids) {
  if (!ids.insert(id).second) return Refusal("game %d is there twice", id);
  if (!settings.shard || settings.shard->Holds(id - 1)) return absl::OkStatus();
  return Refusal("game %d is not of shard %s", id, settings.shard->ToString());
}

}  // namespace

Journal::Journal(const MatchSettings& settings, AppendFile file, std::string match_id)
    : settings_(&settings), file_(std::move(file)), match_id_(std::move(match_id)) {}

absl::StatusOr<Journal> Journal::Open(const MatchSettings& settings, const std::string& header) {
  absl::StatusOr<AppendFile> file = AppendFile::Open(settings.journal_path);
  if (!file.ok()) return file.status();
  if (absl::Status status = file->Lock(); !status.ok()) return status;
  absl::StatusOr<std::string> text = file->Read();
  if (!text.ok()) return text.status();
  if (IsTornHeader(*text)) {
    text = header + "\n";
    absl::Status status = file->Truncate(0);
    if (status.ok()) status = file->Append(*text);
    if (!status.ok()) return status;
  }
  const absl::StatusOr<std::string> id =
      CheckJournalHeader(text->substr(0, text->find('\n')), header);
  if (!id.ok()) return Refusal("cannot resume %s: %s", file->path(), id.status().message());
  return Journal(settings, *std::move(file), *id);
}

absl::Status Journal::Replay(const GameCallback& on_game) {
  const absl::StatusOr<std::string> text = file_.Read();
  if (!text.ok()) return text.status();
  const absl::StatusOr<JournalBody> body = ReadJournalBody(
      *text, *settings_, [&](const MatchGame& game, size_t /*offset*/) { return on_game(game); });
  if (!body.ok()) return Refusal("cannot resume %s, %s", file_.path(), body.status().message());

  std::string more = body->end == 0 || (*text)[body->end - 1] == '\n' ? "" : "\n";
  if (settings_->shard && body->rounds != settings_->rounds) {
    more += WriteJournalRounds(settings_->rounds.value()) + "\n";
  }
  const absl::Status status = file_.Truncate(body->end);
  return status.ok() && !more.empty() ? file_.Append(more) : status;
}

absl::Status Journal::Append(std::span<const MatchGame> games) {
  std::string lines;
  for (const MatchGame& game : games) lines += WriteJournalGame(game, *settings_) + "\n";
  return file_.Append(lines);
}

absl::StatusOr<JournalBody> ReadJournalBody(
    std::string_view text, const MatchSettings& settings,
    const std::function<absl::Status(const MatchGame&, size_t offset)>& on_game) {
  std::vector<std::string_view> lines = Split(text, '\n');
  while (!lines.empty() && Trim(lines.back()).empty()) lines.pop_back();
  JournalBody body = {.end = text.size()};
  std::set<int> ids;
  for (size_t index = 1; index < lines.size(); ++index) {
    const std::string_view line = lines[index];
    if (Trim(line).empty()) continue;
    const size_t offset = line.data() - text.data();
    if (index + 1 == lines.size() && IsTornLine(line, offset + line.size() < text.size())) {
      body.end = offset;
    } else if (const auto rounds = settings.shard ? ReadJournalRounds(line) : std::nullopt) {
      body.rounds = *rounds;
    } else {
      const absl::StatusOr<MatchGame> game = ReadJournalGame(line, settings);
      absl::Status status = game.ok() ? CheckBelongs(game->id, settings, ids) : game.status();
      if (status.ok()) status = on_game(*game, offset);
      if (!status.ok()) return Refusal("line %d: %s", index + 1, status.message());
    }
  }
  return body;
}

}  // namespace quatro
