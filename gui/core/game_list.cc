#include "gui/core/game_list.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "base/refusal.h"
#include "base/stable_hash.h"
#include "base/text.h"
#include "gui/core/game/tree.h"
#include "records/notation.h"
#include "records/reader.h"
#include "records/review/annotation.h"
#include "records/review/summary.h"
#include "records/writer.h"

namespace quatro::gui {
namespace {

constexpr size_t kMaxListedGames = 100'000;
constexpr std::string_view kMenuHead = "quatro-menu 1";

// Not a hash of its PGN, which a later release may write otherwise.
std::string KeyOf(const GameRecord& record) {
  StableHash hash;
  const auto add = [&](std::string_view field) { hash.Add(std::string(field) + '\n'); };
  add(VariantName(record.variant()));
  add(record.start().house_rules().ToString());
  add(record.start().Fen());
  for (const std::string& name : record.players()) add(name);
  for (const Tag& tag : record.tags()) add(tag.value);
  for (const NodeId node : DepthFirst(record)) {
    add(node == GameRecord::kRoot ? "" : record.move(node).ToString());
    add(record.notes(node).comment);
  }
  return hash.ToString();
}

std::string PositionTitle(const GameRecord& record) {
  const std::string comment = ReviewedComment::Parse(record.notes(GameRecord::kRoot).comment).text;
  const std::string_view turn = SeatName(record.variant(), record.start().turn());
  return comment.empty() ? absl::StrFormat("%s to move", turn) : comment;
}

std::string GameTitle(const GameRecord& record) {
  std::vector<std::string> parts;
  if (const auto filed = record.FindTag(kFiledTag)) {
    parts = {std::string(*filed), std::string(VariantName(record.variant()))};
  }
  const std::vector<GameRecord::NodeId> line = record.MainLine();
  if (line.empty()) {
    parts.push_back(PositionTitle(record));
    return absl::StrJoin(parts, " · ");
  }
  PerSeat<std::string> names = record.players();
  for (std::string& name : names) {
    if (name.empty()) name = "?";
  }
  if (std::ranges::count(names, "?") < kSeatCount) parts.push_back(absl::StrJoin(names, ", "));
  parts.push_back(ResultText(record.variant(), record.result()));
  parts.push_back(absl::StrFormat("%d move%s", line.size(), line.size() == 1 ? "" : "s"));
  if (const ReviewCoverage coverage = CoverageOf(record); coverage.reviewed > 0) {
    parts.emplace_back(coverage.is_whole() ? "reviewed" : "partly reviewed");
  }
  return absl::StrJoin(parts, " · ");
}

}  // namespace

ListedGame ListedGame::Of(const absl::StatusOr<GameRecord>& record) {
  if (!record.ok()) return {.title = std::string(record.status().message())};
  ListedGame game = {GameTitle(*record), KeyOf(*record), WritePgn(*record)};
  game.pgn.shrink_to_fit();
  return game;
}

absl::StatusOr<GameRecord> ListedGame::Read() const {
  if (is_bad()) return Refusal("%s", title);
  return *RecordReader(pgn, Variant::kQuatrochess).Next();
}

absl::Status GameList::Fill(std::string_view text) {
  games.clear();
  std::map<std::string, int> copies;
  RecordReader reader(text, preferred, house_rules);
  while (const std::optional<absl::StatusOr<GameRecord>> record = reader.Next()) {
    if (games.size() == kMaxListedGames) {
      return Refusal("the board lists at most %d games and positions", kMaxListedGames);
    }
    std::string& key = games.emplace_back(ListedGame::Of(*record)).key;
    // A game that stands in the file twice is changed in one place only.
    if (const int copy = ++copies[key]; copy > 1 && record->ok()) key += "-" + std::to_string(copy);
  }
  warning = reader.EncodingWarning();
  return absl::OkStatus();
}

const ListedGame& GameList::at(int index) const {
  const auto found = changed.find(index);
  return found == changed.end() ? games[index] : found->second;
}

std::string WriteMenu(const std::vector<ListedGame>& games) {
  std::string text = std::string(kMenuHead) + '\n';
  for (const ListedGame& game : games) {
    absl::StrAppendFormat(&text, "%s:%s\n", game.key,
                          absl::StrReplaceAll(game.title, {{"\n", " "}, {"\r", " "}}));
  }
  return text;
}

absl::StatusOr<std::vector<ListedGame>> ReadMenu(std::string_view text) {
  const size_t count = std::ranges::count(text, '\n');
  if (!text.starts_with(std::string(kMenuHead) + '\n') || count > kMaxListedGames + 1) {
    return Refusal("it is no menu of up to %d games", kMaxListedGames);
  }
  const std::vector<std::string_view> lines = Split(text, '\n');
  std::vector<ListedGame> games;
  for (const std::string_view line : std::span(lines).subspan(1, count - 1)) {
    const size_t colon = line.find_first_not_of("0123456789abcdef-");
    if (colon == std::string_view::npos || line[colon] != ':') return Refusal("a key is damaged");
    games.push_back({std::string(line.substr(colon + 1)), std::string(line.substr(0, colon))});
  }
  return games;
}

}  // namespace quatro::gui
