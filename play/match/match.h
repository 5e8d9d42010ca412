#pragma once

#include <atomic>
#include <ostream>

#include "absl/status/status.h"
#include "play/match/settings.h"

namespace quatro {

// Plays the match, or what its journal has left of it, and shows it on `out`. The entrants must
// have been admitted. Once `interrupted` is set, it drops the games in play, shows the figures so
// far and fails with kCancelled.
absl::Status RunMatch(const MatchSettings& settings, std::ostream& out, std::ostream& warnings,
                      bool is_terminal, const std::atomic<bool>& interrupted);

}  // namespace quatro
