#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "base/words.h"
#include "engine/game.h"
#include "search/limits.h"

namespace quatro {

struct GoCommand {
  Limits limits;
  bool infinite = false;
  std::string skipped;  // What was wrong, but did not refuse the search. Empty if nothing was.
};

// Reads the arguments of a `go` that is a search. `ponder` is left to the request's Control.
absl::StatusOr<GoCommand> ParseGo(Words words, const Game& game);

}  // namespace quatro
