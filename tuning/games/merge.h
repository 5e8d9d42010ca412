#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "base/progress.h"

namespace quatro {

struct MergeSettings {
  std::vector<std::string> shard_paths;
  std::string path;
  std::optional<int64_t> games;  // By default, as many as the shards were told to play.
};

// Joins the shards of `generate` into the file that one run would have made. It writes nothing
// unless the shards are sound, and goes on from the games that the file already has.
absl::Status MergeGames(const MergeSettings& settings, const Console& console);

}  // namespace quatro
