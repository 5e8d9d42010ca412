#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/seat.h"

namespace quatro {

enum class GameState : uint8_t { kPlaying, kWon, kDrawn };

enum class EndReason : uint8_t {
  kNone,
  kElimination,
  kBareKings,
  kNoProgress,
  kRepetition,
  kStalemate,             // Only in `4pc-teams`.
  kInsufficientMaterial,  // Only in `4pc-ffa`.
};

struct GameStatus {
  GameState state = GameState::kPlaying;
  Seat turn = 0;
  SeatSet alive;
  SeatSet in_check;
  EndReason reason = EndReason::kNone;
  SeatSet zombies;  // They are among `alive`.
};

// Each seat's part of one game, won or expected, in thousandths. Partners hold half of their team's
// each.
using Thousandths = PerSeat<int>;

enum class EliminationCause : uint8_t { kMate, kStalemate, kCapture, kResign };

struct Elimination {
  int ply = 0;  // The move's number in the game, from 1; 0 if it happened on reading the position.
  Seat seat = 0;
  EliminationCause cause = EliminationCause::kMate;
  Seat by = 0;  // The seat that moved.
  std::optional<Seat> heir;
  // After a mate, the seat whose piece attacks the king. Of several, the one who moved last.
  std::optional<Seat> checker;
  bool was_zombie = false;  // The seat had resigned before, and this is the end of its king.

  bool operator==(const Elimination&) const = default;
};

// The words that the protocol uses: "playing", "no-progress", "mate". kNone is "-".
std::string_view ToString(GameState state);
std::string_view ToString(EndReason reason);
std::string_view ToString(EliminationCause cause);

}  // namespace quatro
