// Books of level openings, and of sharp middlegames, for matches.
#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "base/progress.h"
#include "play/openings.h"
#include "tuning/games/self_play.h"

namespace quatro {

struct BookSettings {
  SelfPlaySettings play = {.nodes = 4000};
  std::string path;
  int64_t openings = 1000;
  int plies = kDefaultOpeningPlies;
  int margin = 50;     // In centipawns.
  bool sharp = false;  // All-versus-all middlegames instead, for which the last two do not count.
  bool duels = false;  // With `sharp`: each is thinned to two players.
};

// Tries random openings in turn, and writes those that are level and lead to a new position, one a
// line. The file's bytes do not depend on the threads.
absl::Status MakeBook(const BookSettings& settings, const Console& console);

}  // namespace quatro
