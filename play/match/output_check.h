#pragma once

#include "absl/status/status.h"
#include "play/match/settings.h"

namespace quatro {

// Refuses an output that would replace, or add to, a file of another kind. A journal checks itself.
absl::Status CheckMatchOutputs(const MatchSettings& settings);

}  // namespace quatro
