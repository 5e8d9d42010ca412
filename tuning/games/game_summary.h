#pragma once

#include <cstdint>
#include <string>

#include "tuning/estimate.h"
#include "tuning/games/game_file.h"
#include "tuning/games/odds.h"

namespace quatro {

// What a file's games come to.
class GameSummary {
 public:
  explicit GameSummary(Variant variant) : variant_(variant) {}

  // `number` is the run's, from 0.
  void Add(int64_t number, const StoredGame& game);

  std::string Describe(const std::string& path, size_t bytes) const;
  // The score is turned into a difference in strength by the model that the evaluation uses, at
  // the scale of the weights that played. Needs a game.
  std::string DescribeSwap(Swap swap, int scale) const;

 private:
  Variant variant_;
  int64_t games_ = 0;
  int64_t plies_ = 0;
  int64_t draws_ = 0;
  MeanOverGames swapped_score_;
};

}  // namespace quatro
