// The file of self-play games. It holds moves, not features, so it outlives changes to the terms.
// docs/tuning.md gives the layout.
#pragma once

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/house_rules.h"
#include "engine/move.h"
#include "engine/outcome.h"
#include "engine/variant.h"
#include "play/shards/shard.h"

namespace quatro {

struct StoredGame {
  static constexpr size_t kMostVisited = 40;

  // A target of the policy.
  struct Visits {
    Move move = Move::None();
    uint8_t part = 0;  // From 1 to 255, which is that of the most visited move.

    bool operator==(const Visits&) const = default;
  };

  struct Ply {
    Move move = Move::None();
    Thousandths expected{};      // By the search that chose the move.
    std::vector<Visits> visits;  // Only a deep search has them.

    bool operator==(const Ply&) const = default;
  };

  std::string start_fen;
  std::vector<Ply> plies;
  Thousandths result{};

  bool operator==(const StoredGame&) const = default;
};

struct GameFileHead {
  Variant variant{};
  std::string recipe;  // How the games were made.
  std::optional<Shard> shard;
  int scale = 0;  // Of the weights. Only a shard has it, for the report of the merge.
  HouseRules house_rules;
  std::string search;  // See search_fingerprint.h. Empty if the file does not say.

  std::string DescribeSearch() const { return search.empty() ? "unrecorded" : search; }

  bool operator==(const GameFileHead&) const = default;
};

uint32_t Checksum(std::string_view bytes);

// A file is its head, then its games.
std::string EncodeHead(const GameFileHead& head);
std::string EncodeGame(const StoredGame& game);
// A shard has these instead: each game with the run's number for it, from 0, and now and then the
// number of games that the whole run is to have.
std::string EncodeShardGame(int64_t number, const StoredGame& game);
std::string EncodeGoal(int64_t games);

// Reads one game at a time. An error names the file, the game and the byte; its code is kOutOfRange
// if all that is wrong is that the file ends too soon.
class GameFileReader {
 public:
  struct Bookmark {
    size_t offset = 0;
    int64_t games = 0;  // How many come before it.
  };

  static absl::StatusOr<GameFileReader> Open(const std::string& path);

  const GameFileHead& head() const { return head_; }
  Variant variant() const { return head_.variant; }
  // The last that a shard has given so far, or 0.
  int64_t goal() const { return goal_; }

  // Where the last whole frame ends.
  size_t offset() const { return offset_; }
  Bookmark bookmark() const { return {offset_, games_}; }
  void Seek(const Bookmark& bookmark);

  // Nothing at the end of the file.
  absl::StatusOr<std::optional<StoredGame>> Next();
  // The file, game and byte of the last call to Next().
  std::string Place() const;

 private:
  explicit GameFileReader(const std::string& path);

  absl::Status ReadHead();
  absl::StatusOr<bool> TakeLabel(std::string_view& frame);
  absl::StatusOr<std::string> ReadBytes(size_t count);
  absl::StatusOr<std::string> ReadFrame();

  std::string path_;
  std::ifstream file_;
  GameFileHead head_;
  int64_t goal_ = 0;
  size_t offset_ = 0;
  size_t frame_start_ = 0;
  int64_t games_ = 0;
  int64_t game_number_ = 0;  // Of the game that is being read, from 1.
};

}  // namespace quatro
