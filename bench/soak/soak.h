#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>

#include "absl/status/status.h"
#include "base/os/child_process.h"
#include "play/shards/shard.h"
#include "search/limits.h"

namespace quatro {

struct SoakSettings {
  CommandLine engine;
  std::string runner;  // quatro-match.
  int64_t games = 0;
  std::optional<int> max_rounds;  // Of each game.
  Shard shard;
  uint64_t seed = 0;
  Milliseconds timeout{0};  // After which a program has hung.
};

// Plays whole games between engine processes that last throughout, and stops at the first fault.
absl::Status SoakEngines(const SoakSettings& settings, std::ostream& out);

// Has quatro-match play and store as many short games, and watches its size.
absl::Status SoakRunner(const SoakSettings& settings, std::ostream& out);

}  // namespace quatro
