#pragma once

#include <utility>

#include "engine/game.h"

namespace quatro {

// A place in a record, for walking its tree. Copying a Game costs as much as the game is long,
// which would make a record with many variations quadratic; Fork() leaves the history behind.
class Cursor {
 public:
  explicit Cursor(Game game) : game_(std::move(game)) {}

  Game& game() { return game_; }
  const Game& game() const { return game_; }
  int round() const { return game_.round(); }

  Cursor Fork() const { return Cursor(game_.WithoutHistory()); }

 private:
  Game game_;
};

}  // namespace quatro
