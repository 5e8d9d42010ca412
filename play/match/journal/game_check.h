#pragma once

#include "absl/status/status.h"
#include "play/referee.h"

namespace quatro {

// Whether the referee could have given this result, reason and forfeits after these moves.
absl::Status CheckPlayedGame(const PlayedGame& played);

}  // namespace quatro
