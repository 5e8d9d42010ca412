#include "play/match/journal/journal.h"

#include <set>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "play/match/journal/journal_header.h"
#include "play/match/journal/journal_json.h"

namespace quatro {
namespace {

using Line = JournalLines::Line;

JournalLines LinesOf(const AppendFile& file) {
  return JournalLines([&](size_t offset, size_t size) { return file.Read(offset, size); });
}

// True of an empty file too.
bool HasOnlyTornHeader(const AppendFile& file) {
  JournalLines lines = LinesOf(file);
  const absl::StatusOr<Line> first = lines.NextWithText();
  const absl::StatusOr<Line> second = lines.NextWithText();
  if (!first.ok() || !second.ok() || !second->text.empty()) return false;
  const std::string_view text = Trim(first->text);
  return text.find('\r') == std::string_view::npos && !IsJson(text) &&
         (text.starts_with(kJournalHeaderStart) || kJournalHeaderStart.starts_with(text));
}

// A line that was written to its end and spoilt afterwards is not ours to throw away.
bool IsTornLine(std::string_view line) {
  return !IsJson(line) && !(line.ends_with('\n') && Trim(line).ends_with('}'));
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
  ASSIGN_OR_RETURN(AppendFile file, AppendFile::Open(settings.journal_path));
  RETURN_IF_ERROR(file.Lock());
  if (HasOnlyTornHeader(file)) {
    RETURN_IF_ERROR(file.Truncate(0));
    RETURN_IF_ERROR(file.Append(header + "\n"));
  }
  // A pipe or a device gives nothing back.
  const absl::StatusOr<Line> stored = file.Size() == 0 ? Line{header} : LinesOf(file).Next();
  if (!stored.ok()) return Refusal("cannot resume %s, %s", file.path(), stored.status().message());
  const absl::StatusOr<std::string> id = CheckJournalHeader(stored->text, header);
  if (!id.ok()) return Refusal("cannot resume %s: %s", file.path(), id.status().message());
  return Journal(settings, std::move(file), *id);
}

absl::Status Journal::Replay(const GameCallback& on_game) {
  JournalLines lines = LinesOf(file_);
  RETURN_IF_ERROR(lines.Next().status());  // The header.
  const absl::StatusOr<JournalBody> body = ReadJournalBody(
      lines, *settings_, [&](const MatchGame& game, size_t /*offset*/) { return on_game(game); });
  if (!body.ok()) return Refusal("cannot resume %s, %s", file_.path(), body.status().message());

  ASSIGN_OR_RETURN(const std::string last, body->end == 0 ? "\n" : file_.Read(body->end - 1, 1));
  std::string more = last == "\n" ? "" : "\n";
  if (settings_->shard && body->rounds != settings_->rounds) {
    more += WriteJournalRounds(settings_->rounds.value()) + "\n";
  }
  RETURN_IF_ERROR(file_.Truncate(body->end));
  return more.empty() ? absl::OkStatus() : file_.Append(more);
}

absl::Status Journal::Append(std::span<const MatchGame> games) {
  std::string lines;
  for (const MatchGame& game : games) lines += WriteJournalGame(game, *settings_) + "\n";
  return file_.Append(lines);
}

absl::StatusOr<JournalBody> ReadJournalBody(
    JournalLines& lines, const MatchSettings& settings,
    const std::function<absl::Status(const MatchGame&, size_t offset)>& on_game) {
  const std::vector<Seating> seatings = settings.Seatings();
  JournalBody body;
  std::set<int> ids;
  absl::StatusOr<Line> next = lines.NextWithText();
  while (next.ok() && !next->text.empty()) {
    const Line line = *std::exchange(next, lines.NextWithText());
    if (next.ok() && next->text.empty() && IsTornLine(line.text)) {
      body.end = line.offset;
      return body;
    }
    if (const auto rounds = settings.shard ? ReadJournalRounds(line.text) : std::nullopt) {
      body.rounds = *rounds;
      continue;
    }
    const absl::StatusOr<MatchGame> game = ReadJournalGame(line.text, settings, seatings);
    absl::Status status = game.ok() ? CheckBelongs(game->id, settings, ids) : game.status();
    if (status.ok()) status = on_game(*game, line.offset);
    if (!status.ok()) return Refusal("line %d: %s", line.number, status.message());
  }
  RETURN_IF_ERROR(next.status());
  body.end = next->offset;
  return body;
}

}  // namespace quatro
