#pragma once

#include <string_view>

#include "gui/core/game/tree.h"
#include "gui/core/game_list.h"
#include "gui/core/store.h"

namespace quatro::gui {

// The file of several games that was opened last, and what the user has made of them. Changes are
// stored under the game's key, so they are there again whenever that game is.
class OpenedFile {
 public:
  explicit OpenedFile(Store& store) : store_(&store) {}

  const GameList& list() const { return list_; }

  // Takes up the list of a saved game, without reading its games. Fails if changes are lost.
  absl::Status Restore(GameList saved);
  // `opened` has been filled from `text`.
  absl::Status Replace(GameList opened, std::string_view text);

  absl::StatusOr<GameRecord> Read(int index);
  // Notes that the game is on the board, and gives the position at which it was left.
  NodeId Enter(int index, const GameRecord& record);

  // These two do nothing unless one of its games is on the board.
  absl::Status KeepChanges(const GameRecord& record);
  void Leave(const GameRecord& record, NodeId cursor);

 private:
  absl::Status ReadGames();
  // False if some cannot be read.
  bool ReadChanges();

  Store* store_;
  GameList list_;
};

}  // namespace quatro::gui
