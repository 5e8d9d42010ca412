#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace quatro {

// One of the parts into which a run is split, so that many machines can play it. Games count from
// 0, and are dealt like cards. So a longer run only adds to each shard, and the start of the run
// is played first.
struct Shard {
  static constexpr int kMostShards = 1'000'000;

  // Reads `K/N`.
  static absl::StatusOr<Shard> Parse(std::string_view text);
  // The one of `count` shards that is dealt the game.
  static Shard Of(int64_t game, int count) { return {static_cast<int>(game % count) + 1, count}; }

  std::string ToString() const;

  // The run's number for the game at a place in this shard, and the reverse.
  int64_t GameAt(int64_t place) const { return place * count + number - 1; }
  int64_t PlaceOf(int64_t game) const { return game / count; }
  bool Holds(int64_t game) const { return Of(game, count) == *this; }
  // How many of a run's games are its own.
  int64_t ShareOf(int64_t games) const { return (games + count - number) / count; }

  bool operator==(const Shard&) const = default;

  int number = 1;  // From 1.
  int count = 1;
};

}  // namespace quatro
