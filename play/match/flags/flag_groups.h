#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"

namespace quatro {

using FlagWords = std::vector<std::string>;

// Each flag, without its dashes, and the words up to the next.
using FlagGroups = std::vector<std::pair<std::string, FlagWords>>;

// Replaces -quick with the flags that it stands for.
absl::StatusOr<FlagGroups> GroupByFlag(std::span<const std::string> args);

}  // namespace quatro
