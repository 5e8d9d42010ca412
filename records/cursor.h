#pragma once

#include <utility>

#include "absl/status/statusor.h"
#include "engine/game.h"

namespace quatro {

// A place in a record, for walking its tree. Copying a Game costs as much as the game is long,
// which would make a record with many variations quadratic; Fork() leaves the history behind.
class Cursor {
 public:
  explicit Cursor(Game game) : game_(std::move(game)) {}

  Game& game() { return game_; }
  const Game& game() const { return game_; }
  int round() const { return game_.round() + uncounted_rounds_; }

  Cursor Fork() const {
    Cursor fork(game_.WithoutHistory());
    fork.uncounted_rounds_ = round() - fork.game_.round();
    return fork;
  }

 private:
  Game game_;
  int uncounted_rounds_ = 0;  // A FEN4 has no round.
};

}  // namespace quatro
