// Whether some files are the shards of one run, whatever their format.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "play/shards/run_settings.h"
#include "play/shards/shard.h"

namespace quatro {

// What reading one file has shown.
struct ShardSurvey {
  std::string path;
  absl::Status fault;          // Its message names the file.
  std::optional<Shard> shard;  // Nothing for a whole run, or if the file does not say.
  RunSettings settings;
  int64_t goal = 0;      // The games of the whole run, when this shard was last started.
  int64_t games = 0;     // How many it holds,
  int64_t unbroken = 0;  // and how many of those come before the first that it lacks.
};

// Fails unless the path is of a plain file, since a merge reads each one twice.
absl::Status CheckPlainFile(const std::string& path);

// The run is the one that most of the files belong to. Their order makes no difference.
class ShardSet {
 public:
  explicit ShardSet(std::vector<ShardSurvey> files);

  // The largest of the shards' goals.
  int64_t goal() const;
  int64_t games() const;
  // How many games the run has before the first that no shard holds.
  int64_t unbroken() const;

  // Fails unless the run's first `games` are all there, and nothing else. It names every shard that
  // is missing, doubled, unfinished, damaged or foreign, on a line of its own.
  absl::Status Check(int64_t games) const;

  // For a game below unbroken(): the place of its file among those given.
  size_t FileOf(int64_t game) const { return members_.at(Shard::Of(game, count_).number); }

  // The line with which a merge of the first `games` reports itself.
  std::string DescribeMerge(int64_t games) const;

 private:
  void Admit(size_t index, const ShardSurvey& model);

  std::vector<ShardSurvey> files_;
  int count_ = 0;
  std::map<int, size_t> members_;  // By the shard's number.
  std::vector<std::string> faults_;
};

}  // namespace quatro
