#include "play/match/pgn/pgn_file.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "play/match/pgn/match_record.h"

namespace quatro {
namespace {

// Whether these tags could be the start of that record, had it another -event or -site.
bool MayBeTagsOf(std::string_view tags, const std::string& record) {
  return std::ranges::all_of(Split(tags, '\n'), [&](std::string_view line) {
    return line.starts_with("[Event ") || line.starts_with("[Site ") ||
           record.find(line) != std::string::npos;
  });
}

}  // namespace

PgnFile::PgnFile(const MatchSettings& settings, AppendFile file, std::string match_id)
    : settings_(&settings), file_(std::move(file)), match_id_(std::move(match_id)) {}

absl::StatusOr<PgnFile> PgnFile::Open(const MatchSettings& settings, std::string match_id) {
  ASSIGN_OR_RETURN(AppendFile file, AppendFile::Open(settings.pgn_path));
  // Shards are started together, and one that mended a common file could cut off another's game.
  RETURN_IF_ERROR(settings.shard ? file.Lock() : absl::OkStatus());
  ASSIGN_OR_RETURN(const std::string start, file.Read(0, 4));
  if (start.find('\0') != std::string::npos) {
    return Refusal("cannot add records to %s, which is not UTF-8; save it as that", file.path());
  }
  PgnFile pgn(settings, std::move(file), std::move(match_id));
  if (pgn.match_id_.empty()) return pgn;
  ASSIGN_OR_RETURN(*pgn.text_, pgn.file_.Read());
  pgn.Index();
  return pgn;
}

void PgnFile::Index() {
  const std::string mark = "[GameId \"" + match_id_ + "-";
  spans_ = SplitIntoSpans(*text_);
  fates_.resize(spans_.size(), Fate::kKeep);
  for (size_t place = 0; place < spans_.size(); ++place) {
    std::string_view text = spans_[place].text;
    const size_t start = text.find(mark);
    if (start == std::string_view::npos) continue;
    text.remove_prefix(start + mark.size());
    const size_t quote = text.find('"');
    const std::optional<int64_t> id = ParseInteger(text.substr(0, quote));
    if (!id || quote == std::string_view::npos) continue;
    places_[*id].push_back(place);
    fates_[place] = Fate::kSetAside;
  }
}

bool PgnFile::IsUnfinished(size_t place) const {
  return place + 1 == spans_.size() && !spans_[place].is_closed;
}

void PgnFile::Expect(const MatchGame& game) {
  expected_.insert(game.id);
  const auto whole = [&] { return WriteMatchRecord(game, *settings_, match_id_); };
  const auto is_sound = [&](size_t place) {
    const std::string_view text = spans_[place].text;
    if (!IsRecordOf(text, game.played.game)) return text == whole();
    if (!IsUnfinished(place)) return true;
    // An editor may have taken the last empty line, but a tear takes more.
    const std::string record = whole();
    return !record.starts_with(text) && SplitWords(text).back() == SplitWords(record).back();
  };
  const auto found = places_.find(game.id);
  if (found == places_.end() || std::ranges::none_of(found->second, is_sound)) {
    missing_.push_back(whole());
    return;
  }
  // Any other is a copy of the user's.
  for (const size_t place : found->second) fates_[place] = Fate::kKeep;
}

void PgnFile::JudgeUnfinishedSpan() {
  if (spans_.empty() || spans_.back().is_closed) return;
  const std::string_view text = spans_.back().text;
  const auto any_missing = [&](const auto& test) { return std::ranges::any_of(missing_, test); };
  if (any_missing([&](const std::string& record) { return record.starts_with(text); })) {
    fates_.back() = Fate::kDrop;
  } else if (!spans_.back().has_moves && text.starts_with('[') &&
             (!Trim(text).ends_with(']') ||
              any_missing([&](const std::string& record) { return MayBeTagsOf(text, record); }))) {
    fates_.back() = Fate::kSetAside;
  }
}

absl::Status PgnFile::Mend(int64_t last_id, std::ostream& warnings) {
  for (auto later = places_.upper_bound(last_id); later != places_.end(); ++later) {
    for (const size_t place : later->second) {
      if (!IsUnfinished(place)) fates_[place] = Fate::kKeep;
    }
  }
  JudgeUnfinishedSpan();
  RETURN_IF_ERROR(RemoveSpans(warnings));
  spans_.clear();
  places_.clear();
  text_.reset();
  RETURN_IF_ERROR(EndWithEmptyLine());
  return file_.Append(absl::StrJoin(std::exchange(missing_, {}), ""));
}

// The file is cut and written on, not replaced, since another match may be appending to it.
absl::Status PgnFile::RemoveSpans(std::ostream& warnings) {
  const auto is_kept = [](Fate fate) { return fate == Fate::kKeep; };
  const size_t first = std::ranges::find_if_not(fates_, is_kept) - fates_.begin();
  if (first == spans_.size()) return absl::OkStatus();
  // Many matches may append to it, but only one may cut it.
  RETURN_IF_ERROR(file_.Lock());
  std::string removed;
  std::string kept;
  for (size_t place = first; place < spans_.size(); ++place) {
    const RecordSpan& span = spans_[place];
    if (fates_[place] == Fate::kKeep) kept += span.text;
    if (fates_[place] == Fate::kSetAside)
      removed.append(span.text).append(span.is_closed ? "" : "\n\n");
  }
  ASSIGN_OR_RETURN(const std::string newer, file_.Read(text_->size()));
  kept += newer;
  const size_t cut = spans_[first].text.data() - text_->data();
  if (removed.empty() && kept.empty()) return file_.Truncate(cut);

  ASSIGN_OR_RETURN(AppendFile aside, AppendFile::Open(file_.path() + ".aside"));
  // What is kept has a copy there too, for as long as it is out of the file.
  const size_t lasting = aside.Size() + removed.size();
  RETURN_IF_ERROR(aside.Append(removed + kept));
  RETURN_IF_ERROR(file_.Truncate(cut));
  RETURN_IF_ERROR(file_.Append(kept));
  RETURN_IF_ERROR(aside.Truncate(lasting));
  if (!removed.empty()) {
    warnings << absl::StrFormat(
        "warning: records of this match in %s that are torn, or are not of its stored games, were "
        "moved to %s: %d\n",
        file_.path(), aside.path(), std::ranges::count(fates_, Fate::kSetAside));
  }
  return absl::OkStatus();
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
    if (!expected_.contains(game.id)) records += WriteMatchRecord(game, *settings_, match_id_);
  }
  return file_.Append(records);
}

}  // namespace quatro
