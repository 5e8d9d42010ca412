#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/move.h"

namespace quatro {

using Milliseconds = std::chrono::milliseconds;

// The clock of the seat to move.
struct SeatClock {
  Milliseconds remaining{0};  // Zero or less means "move now".
  Milliseconds increment{0};
  std::optional<int> moves_to_go;
};

// What ends a search: whichever limit comes first. With none, it runs until it is stopped.
struct Limits {
  std::optional<int> depth;
  std::optional<int64_t> nodes;
  std::optional<Milliseconds> move_time;
  std::optional<SeatClock> clock;
  std::optional<int> mate;       // Rounds within which to prove a win, or that there is none.
  std::optional<int> knockout;   // Likewise, for eliminating one enemy.
  std::vector<Move> root_moves;  // Legal moves to choose among; empty for all.
  bool is_analysis = false;      // It searches for the truth, whatever the `Aggression`.
};

// Set by another thread while a search runs.
struct Signals {
  std::atomic<bool> stop = false;
  // Neither time nor nodes run out while this is set.
  // The clock starts to count when it is cleared.
  std::atomic<bool> pondering = false;
};

}  // namespace quatro
