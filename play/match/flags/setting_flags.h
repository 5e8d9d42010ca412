#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "play/match/settings.h"

namespace quatro {

// Reads a flag that can be understood by itself. `name` is without its dash.
absl::Status ReadSettingFlag(const std::string& name, std::span<const std::string> words,
                             MatchSettings& settings, std::vector<std::string>& warnings);

}  // namespace quatro
