#pragma once

#include <string>

#include "absl/status/status.h"
#include "base/progress.h"
#include "tuning/games/self_play.h"
#include "tuning/spsa/spsa_state.h"

namespace quatro {

struct SpsaSettings {
  SelfPlaySettings play;
  std::string path;  // Of the state, which is saved after each batch.
  SpsaSchedule schedule;
  int batch = 8;  // How many rounds are played about the same values, and so can run at once.
};

// Tunes the search's parameters by games, going on from the state file if there is one. The outcome
// depends neither on the threads nor on how often the run was broken off.
absl::Status RunSpsa(const SpsaSettings& settings, const Console& console);

}  // namespace quatro
