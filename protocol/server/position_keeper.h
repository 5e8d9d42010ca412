#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "base/words.h"
#include "engine/game.h"

namespace quatro {

// The position that commands work on. After a refused `position` there is none.
class PositionKeeper {
 public:
  Variant variant() const { return variant_; }
  const std::optional<Game>& game() const { return game_; }

  // Sets the variant's start position.
  void Reset(Variant variant);
  void Forget();

  // Carries out `position`. Runners send the whole game again before each move, so if the
  // arguments only add moves to the last ones, only those are played.
  absl::Status Set(std::string_view arguments);

 private:
  bool OnlyAddsMoves(std::string_view arguments) const;
  absl::Status SetStart(Words& words);
  absl::Status PlayMoves(Words moves);

  Variant variant_ = Variant::kQuatrochess;
  std::optional<Game> game_ = Game(variant_);
  std::string arguments_;  // Those that gave `game_`, if they had moves.
};

}  // namespace quatro
