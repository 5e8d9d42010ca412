// The game loop.
//
//   PerSeat<SearcherPlayer> players;
//   GameSetup setup;
//   for (Seat seat : kSeats) setup.seats[seat] = {&players[seat], {.nodes = 5000}};
//   absl::StatusOr<PlayedGame> played = PlayGame(RandomOpening(variant, seed, round), setup);
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "play/adjudicator.h"
#include "play/clock.h"
#include "play/player.h"

namespace quatro {

// What a seat may spend on its moves.
struct Allowance {
  std::optional<TimeControl> time_control;
  std::optional<Milliseconds> move_time;
  std::optional<int64_t> nodes;
  std::optional<int> depth;
  Milliseconds margin{0};  // By how much it may overrun its clock or its move time.
  Milliseconds timeout = std::chrono::minutes(1);  // With neither, a move this long is a hang.
};

struct Contestant {
  Player* player = nullptr;
  Allowance allowance;
};

// A `resign` that the referee played for a seat.
struct Forfeit {
  int ply = 0;  // The move's number in the game, from 1.
  Seat seat = 0;
  std::string cause;  // "crash", "hang", "time" or "illegal-move".
  std::string detail;
};

struct GameSetup {
  PerSeat<Contestant> seats;
  Adjudication adjudication;
  uint64_t seed = 0;  // Of the zombies' moves, which the referee makes without asking anybody.
  // Sees each forfeit before it is played. Its error ends the game instead.
  std::function<absl::Status(const Forfeit&)> check_forfeit;
  // How long this process has stood still so far: see StallWatch.
  std::function<std::chrono::nanoseconds()> time_stalled = [] {
    return std::chrono::nanoseconds(0);
  };
};

struct PlayedGame {
  Game game;
  int opening_plies = 0;
  std::vector<MoveStats> stats;  // One for each move; empty unless a player chose it.
  std::vector<Forfeit> forfeits;
  GameResult result;
  std::string reason;  // As in GameEnd.

  PerSeat<double> Scores() const { return result.Scores(game.variant()); }
  PerSeat<double> Places() const { return game.Places(result); }
};

// Plays on from `opening` to the end. Fails with kCancelled if it is stopped, with kAborted if a
// stall of this process has cost a player its time, and otherwise only for what is no player's
// fault.
absl::StatusOr<PlayedGame> PlayGame(const Game& opening, const GameSetup& setup,
                                    const std::stop_token& stop = {});

}  // namespace quatro
