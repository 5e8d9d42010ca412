#include "play/match/pgn_file.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/text.h"
#include "records/writer.h"

namespace quatro {
namespace {

// Tags are added by the caller.
GameRecord ToRecord(const PlayedGame& played) {
  GameRecord record(played.game);
  record.scores() = played.result.scores;
  for (int ply = 1; const MoveStats& stats : played.stats) record.notes(ply++).stats = stats;
  if (played.opening_plies > 0) record.notes(played.opening_plies).comment = "end of the opening";
  for (const Forfeit& forfeit : played.forfeits) {
    MoveNotes& notes = record.notes(forfeit.ply);
    notes.lost_on_time = forfeit.cause == "time";
    notes.comment = "forfeit, " + forfeit.cause + ": " + forfeit.detail;
  }
  return record;
}

// Where the record after the one at `offset` starts: at a tag that follows an empty line.
size_t NextRecord(std::string_view text, size_t offset) {
  while ((offset = text.find("\n[", offset + 1)) != std::string_view::npos) {
    const std::string_view before = text.substr(0, offset);
    if (before.ends_with('\n') || before.ends_with("\n\r")) return offset + 1;
  }
  return text.size();
}

}  // namespace

PgnFile::PgnFile(const MatchSettings& settings, AppendFile file, std::string match_id)
    : settings_(&settings), file_(std::move(file)), match_id_(std::move(match_id)) {}

absl::StatusOr<PgnFile> PgnFile::Open(const MatchSettings& settings, std::string match_id) {
  absl::StatusOr<AppendFile> file = AppendFile::Open(settings.pgn_path);
  if (!file.ok()) return file.status();
  // Shards are started together, and one that mended a common file could cut off another's game.
  if (absl::Status status = settings.shard ? file->Lock() : absl::OkStatus(); !status.ok()) {
    return status;
  }
  PgnFile pgn(settings, *std::move(file), std::move(match_id));
  if (pgn.match_id_.empty()) return pgn;
  const absl::StatusOr<std::string> text = pgn.file_.Read();
  if (!text.ok()) return text.status();
  pgn.Index(*text);
  return pgn;
}

void PgnFile::Index(std::string_view text) {
  const std::string mark = "[GameId \"" + match_id_ + "-";
  for (size_t offset = 0, end = 0; offset < text.size(); offset = end) {
    end = NextRecord(text, offset);
    std::string_view record = text.substr(offset, end - offset);
    Entry& entry = entries_.emplace_back(Entry{offset});
    const size_t place = record.find(mark);
    if (place == std::string_view::npos) continue;
    record.remove_prefix(place + mark.size());
    const size_t quote = record.find('"');
    if (quote != std::string_view::npos) entry.id = ParseInteger(record.substr(0, quote));
    if (entry.id) in_file_.insert(*entry.id);
  }
}

void PgnFile::Expect(const MatchGame& game) {
  in_journal_.insert(game.id);
  if (!in_file_.contains(game.id)) {
    missing_.push_back(Write(game));
  } else if (entries_.back().id == game.id) {
    whole_last_record_ = Write(game);
  }
}

bool PgnFile::IsTorn(const std::string& record) const {
  const auto is_start_of = [&](const std::string& whole) {
    return whole.size() > record.size() && whole.starts_with(record);
  };
  return is_start_of(whole_last_record_) ||
         std::any_of(missing_.begin(), missing_.end(), is_start_of);
}

absl::Status PgnFile::Mend() {
  size_t sound = file_.Size();
  if (!entries_.empty()) {
    const absl::StatusOr<std::string> last = file_.Read(entries_.back().offset);
    if (!last.ok()) return last.status();
    if (IsTorn(*last)) {
      if (!whole_last_record_.empty()) missing_.insert(missing_.begin(), whole_last_record_);
      sound = entries_.back().offset;
      entries_.pop_back();
    }
  }
  while (!entries_.empty() && entries_.back().id && !in_journal_.contains(*entries_.back().id)) {
    sound = entries_.back().offset;
    in_file_.erase(*entries_.back().id);
    entries_.pop_back();
  }
  absl::Status status = file_.Truncate(sound);
  if (status.ok()) status = EndWithEmptyLine();
  std::string records;
  for (const std::string& record : std::exchange(missing_, {})) records += record;
  return status.ok() ? file_.Append(records) : status;
}

absl::Status PgnFile::EndWithEmptyLine() {
  constexpr size_t kLongestEnding = 3;
  const absl::StatusOr<std::string> end =
      file_.Read(std::max(file_.Size(), kLongestEnding) - kLongestEnding);
  if (!end.ok() || end->empty() || end->ends_with("\n\n") || *end == "\n\r\n") return end.status();
  return file_.Append(end->ends_with('\n') ? "\n" : "\n\n");
}

absl::Status PgnFile::Append(std::span<const MatchGame> games) {
  std::string records;
  for (const MatchGame& game : games) {
    if (!in_file_.contains(game.id)) records += Write(game);
  }
  return file_.Append(records);
}

std::string PgnFile::Write(const MatchGame& game) const {
  GameRecord record = ToRecord(game.played);
  for (const Seat seat : kSeats) {
    record.players()[seat] = settings_->entrants[game.seating[seat]].name;
  }
  std::string date = game.finished.substr(0, game.finished.find('T'));
  std::replace(date.begin(), date.end(), '-', '.');
  record.SetTag("Event", settings_->event);
  record.SetTag("Site", settings_->site);
  record.SetTag("Date", date);
  record.SetTag("Round", absl::StrFormat("%d", game.round));
  if (!match_id_.empty()) record.SetTag("GameId", absl::StrFormat("%s-%d", match_id_, game.id));
  const Allowance& allowance = settings_->entrants.front().allowance;
  const auto same_clock = [&](const Entrant& other) {
    return other.allowance.time_control == allowance.time_control;
  };
  // PGN4 has a tag of this name, but in minutes.
  const bool is_pgn4 = record.variant() == Variant::k4pcTeams;
  if (allowance.time_control && !is_pgn4 &&
      std::all_of(settings_->entrants.begin(), settings_->entrants.end(), same_clock)) {
    record.SetTag("TimeControl", allowance.time_control->ToString());
  }
  record.SetTag("Termination", game.played.result.reason);
  return is_pgn4 ? WritePgn4(record).value() : WritePgn(record);
}

}  // namespace quatro
