#pragma once

#include <ostream>

#include "absl/status/statusor.h"
#include "play/match/settings.h"

namespace quatro {

// The openings that the settings ask for, read as they were when the match's journal was begun.
absl::StatusOr<Openings> LoadMatchOpenings(const MatchSettings& settings, std::ostream& warnings);

}  // namespace quatro
