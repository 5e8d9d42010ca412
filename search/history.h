#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "search/path.h"

namespace quatro {

// What one thread has learnt about which quiet moves tend to be best.
class History {
 public:
  static constexpr int kLimit = 8192;

  int QuietMerit(const Path& path, Move move) const {
    return by_squares_[path.position().turn()][move.bits()];
  }

  // `bonus` is negative for a move that failed.
  void RewardQuiet(const Path& path, Move move, int bonus) {
    int16_t& merit = by_squares_[path.position().turn()][move.bits()];
    bonus = std::clamp(bonus, -kLimit, kLimit);
    merit += bonus - merit * std::abs(bonus) / kLimit;
  }

  Move& killer(int ply) { return killers_[ply]; }
  Move killer(int ply) const { return killers_[ply]; }

 private:
  PerSeat<std::array<int16_t, 1 << 16>> by_squares_{};
  std::array<Move, kMaxPly> killers_{};
};

}  // namespace quatro
