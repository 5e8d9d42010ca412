#include "gui/core/game_list.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "base/refusal.h"
#include "records/notation.h"
#include "records/reader.h"
#include "records/review/annotation.h"
#include "records/writer.h"

namespace quatro::gui {
namespace {

constexpr size_t kMaxListedGames = 100'000;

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
  if (ReviewedComment::Parse(record.notes(GameRecord::kRoot).comment).shares) {
    parts.emplace_back("reviewed");
  }
  return absl::StrJoin(parts, " · ");
}

}  // namespace

ListedGame ListedGame::Of(const absl::StatusOr<GameRecord>& record) {
  if (!record.ok()) return {.title = std::string(record.status().message())};
  ListedGame game = {GameTitle(*record), WritePgn(*record)};
  game.pgn.shrink_to_fit();
  return game;
}

absl::StatusOr<GameRecord> ListedGame::Read() const {
  if (is_bad()) return Refusal("%s", title);
  return *RecordReader(pgn, Variant::kQuatrochess).Next();
}

absl::Status GameList::Fill(std::string_view text) {
  RecordReader reader(text, preferred);
  while (const std::optional<absl::StatusOr<GameRecord>> record = reader.Next()) {
    if (games.size() == kMaxListedGames) {
      return Refusal("the board lists at most %d games and positions", kMaxListedGames);
    }
    games.push_back(ListedGame::Of(*record));
  }
  return absl::OkStatus();
}

const ListedGame& GameList::at(int index) const {
  const auto found = changed.find(index);
  return found == changed.end() ? games[index] : found->second;
}

}  // namespace quatro::gui
