// What each game of the soak is played with. It depends on the seed and the game's number alone.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/game.h"
#include "play/referee.h"

namespace quatro {

// The threads of each engine process. They never change, so that its size can be compared.
inline constexpr auto kSoakThreads = std::to_array({1, 1, 1, 1, 2, 3, 4, 8, 16, 64, 256});

struct SeatPlan {
  int process = 0;  // In kSoakThreads.
  std::string_view algorithm;
  int skill_level = 0;
  int multi_pv = 1;
  bool show_shares = false;
  int seed = 1;
  Allowance allowance;
};

struct GamePlan {
  Game opening;
  PerSeat<SeatPlan> seats;
};

// Games count from 0. No move is given more than 5 ms.
GamePlan PlanGame(uint64_t seed, int64_t number);

}  // namespace quatro
