// What `generate`, `spsa` and `book` share: our own searches.
#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "absl/status/statusor.h"
#include "eval/weights.h"
#include "play/referee.h"
#include "play/searcher_player.h"
#include "tuning/in_order.h"

namespace quatro {

struct SelfPlaySettings {
  Variant variant = Variant::kQuatrochess;
  HouseRules house_rules;
  std::string weights_path;  // Empty for the built-in weights.
  uint64_t seed = 1;
  int64_t nodes = 1000;  // For each move.
  int threads = 1;
};

// All in the settings that decides the games, but for the variant and its rules.
std::string Describe(const SelfPlaySettings& settings, const Weights& weights);

// The same moves from the same start, under other rules. They must be legal there too.
Game Replayed(const Game& game, Variant variant, const HouseRules& house_rules);

// Each has the weights, and a transposition table to suit the nodes.
absl::Status AddPlayers(std::deque<SearcherPlayer>& players, int count, const Weights& weights,
                        int64_t nodes);

// With `resigning`, a game between two sides ends once both take it to be decided.
GameSetup SelfPlaySetup(const PerSeat<Player*>& players, const Weights& weights, int64_t nodes,
                        bool resigning);

}  // namespace quatro
