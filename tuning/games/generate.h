#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "base/progress.h"
#include "play/shards/shard.h"
#include "tuning/games/odds.h"
#include "tuning/games/self_play.h"
#include "tuning/games/table.h"

namespace quatro {

struct GenerateSettings {
  SelfPlaySettings play;
  TableSettings table;
  std::string rival_path;  // If set, some seats play with these weights, such as an earlier net.
  std::string path;
  int64_t games = 1000;
  double odds = 0.75;      // The part of the games that start at random odds.
  double endings = 0;      // The part that start with few pieces, and always at odds.
  double play_out = 0.25;  // The part in which nobody resigns.
  // If set, every game has these odds instead: two opposite seats have the swapped pieces.
  std::optional<Swap> swap;
  std::optional<Shard> shard;  // If set, the file gets only its part of the games.
  // If set, the games start from this file's positions instead, each after a few random moves.
  std::string starts_path;
  int random_plies = 4;
  bool duels = false;  // Each of those positions is first thinned to a random duel.
};

// Plays until the file holds that many games, going on from those that it has. The file's bytes
// depend neither on the threads nor on how often the run was broken off.
absl::Status Generate(const GenerateSettings& settings, const Console& console);

}  // namespace quatro
