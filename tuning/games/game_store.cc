#include "tuning/games/game_store.h"

#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"

namespace quatro {
namespace {

std::string DescribeHead(const GameFileHead& head) {
  return absl::StrFormat(
      "%s, %s%s%s", VariantName(head.variant), head.recipe,
      head.house_rules.are_default() ? "" : ", house rules " + head.house_rules.ToString(),
      head.shard ? ", shard " + head.shard->ToString() : "");
}

}  // namespace

GameStore::GameStore(AppendFile file, GameFileHead head)
    : file_(std::move(file)), head_(std::move(head)) {}

absl::StatusOr<GameStore> GameStore::Open(const std::string& path, const GameFileHead& head,
                                          const GameCallback& on_game) {
  ASSIGN_OR_RETURN(AppendFile file, LockFile(path));
  GameStore store(std::move(file), head);
  RETURN_IF_ERROR(store.Resume(on_game));
  return store;
}

absl::Status GameStore::Resume(const GameCallback& on_game) {
  if (const std::string head = EncodeHead(head_); file_.Size() < head.size()) {
    ASSIGN_OR_RETURN(const std::string start, file_.Read());
    if (head.starts_with(start)) return file_.Append(head.substr(start.size()));
  }
  absl::StatusOr<GameFileReader> reader = GameFileReader::Open(file_.path());
  if (absl::IsOutOfRange(reader.status())) {
    return Refusal("%s is the torn start of other games: name a new file", file_.path());
  }
  if (!reader.ok()) return reader.status();
  GameFileHead stored = reader->head();
  stored.search = head_.search;
  if (stored != head_) {
    return Refusal("%s holds other games (%s) than these (%s): name a new file", file_.path(),
                   DescribeHead(reader->head()), DescribeHead(head_));
  }
  reader_ = *std::move(reader);
  while (true) {
    const absl::StatusOr<std::optional<StoredGame>> game = reader_->Next();
    if (absl::IsOutOfRange(game.status())) return file_.Truncate(reader_->offset());
    if (!game.ok() || !*game) return game.status();
    const int64_t number = head_.shard.value_or(Shard()).GameAt(games_++);
    RETURN_IF_ERROR(on_game(number, **game));
  }
}

absl::Status GameStore::CheckSearch() const {
  if (!reader_ || reader_->head().search == head_.search) return absl::OkStatus();
  return Refusal(
      "%s holds %d games of another search (%s) than this (%s). They can still be trained on, but "
      "more games need a new file",
      file_.path(), games_, reader_->head().DescribeSearch(), head_.DescribeSearch());
}

absl::Status GameStore::NoteGoal(int64_t games) {
  if (!head_.shard || (reader_ && reader_->goal() == games)) return absl::OkStatus();
  return file_.Append(EncodeGoal(games));
}

absl::Status GameStore::Append(std::span<const StoredGame> games) {
  RETURN_IF_ERROR(CheckSearch());
  std::string bytes;
  for (int64_t place = games_; const StoredGame& game : games) {
    bytes += head_.shard ? EncodeShardGame(head_.shard->GameAt(place++), game) : EncodeGame(game);
  }
  RETURN_IF_ERROR(file_.Append(bytes));
  games_ += std::ssize(games);
  return absl::OkStatus();
}

}  // namespace quatro
