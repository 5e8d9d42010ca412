// Positions as the policy's trainer holds them: each legal move's inputs, and its visits.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "eval/attack_map.h"
#include "tuning/games/game_file.h"

namespace quatro {

// A position's sums of inputs make a tree. First comes the position's own, then one for each of the
// mover's pieces, and then one for each move, which adds to that of its piece.
struct PolicySample {
  struct Sum {
    uint16_t parent = 0;
    uint8_t input_count = 0;
    uint8_t visits = 0;
  };

  std::vector<Sum> sums;
  std::vector<uint16_t> inputs;  // Those of each sum in turn.
  int first_move = 0;
};

// The moves stand in the order of a MoveList. Fails if one of `visits` is not among them.
absl::StatusOr<PolicySample> MakePolicySample(const AttackMap& map,
                                              std::span<const StoredGame::Visits> visits);

}  // namespace quatro
