#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "play/match/settings.h"

namespace quatro {

// What the command line of `quatro-match` asks for.
struct MatchCommand {
  enum class Task : uint8_t { kPlay, kMerge, kRatings, kCompliance, kHelp, kVersion };

  Task task = Task::kPlay;
  MatchSettings settings;             // For kCompliance, the engine to check is the only entrant.
  std::vector<std::string> journals;  // For kMerge and kRatings.
  // Of what is ignored, or means something else to another runner.
  std::vector<std::string> warnings;
};

// An error names the flag, and the key or value at fault.
absl::StatusOr<MatchCommand> ParseMatchFlags(std::span<const std::string> args);

std::string_view MatchHelp();

}  // namespace quatro
