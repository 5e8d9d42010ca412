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
  Variant variant() const { return start_.variant(); }
  const HouseRules& house_rules() const { return start_.house_rules(); }
  const std::optional<Game>& game() const { return game_; }

  // Sets the start position, and the rules of all positions that follow.
  void Reset(Variant variant, const HouseRules& house_rules);
  void Forget();

  // Carries out `position`. Runners send the whole game again before each move, so if the
  // arguments only add moves to the last ones, only those are played.
  absl::Status Set(std::string_view arguments);

 private:
  bool OnlyAddsMoves(std::string_view arguments) const;
  absl::Status SetStart(Words& words);
  absl::Status PlayMoves(Words moves);

  Game start_{Variant::kQuatrochess};
  std::optional<Game> game_ = start_;
  std::string arguments_;  // Those that gave `game_`, if they had moves.
};

}  // namespace quatro
