#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "base/os/append_file.h"
#include "tuning/games/game_file.h"

namespace quatro {

// A file of games that one run at a time adds to.
class GameStore {
 public:
  // Takes each game with the run's number for it, from 0.
  using GameCallback = std::function<absl::Status(int64_t, const StoredGame&)>;

  // Starts the file, or hands over its games and drops a torn last one. Refuses a file made with
  // other settings, and leaves it as it is. One made by another search opens, but takes no games.
  static absl::StatusOr<GameStore> Open(const std::string& path, const GameFileHead& head,
                                        const GameCallback& on_game);

  int64_t games() const { return games_; }
  size_t bytes() const { return file_.Size(); }

  // Fails if another search played the file's games.
  absl::Status CheckSearch() const;

  // A shard notes how many games the whole run is to have, so that a merge knows what to expect.
  absl::Status NoteGoal(int64_t games);
  // Returns once they are on the disk.
  absl::Status Append(std::span<const StoredGame> games);

 private:
  GameStore(AppendFile file, GameFileHead head);

  absl::Status Resume(const GameCallback& on_game);

  AppendFile file_;
  GameFileHead head_;
  std::optional<GameFileReader> reader_;  // Kept open, since closing it would give up the lock.
  int64_t games_ = 0;
};

}  // namespace quatro
