#pragma once

#include <chrono>
#include <stop_token>

#include "absl/status/statusor.h"
#include "base/os/child_process.h"
#include "engine/game.h"
#include "protocol/client/commands.h"
#include "records/record.h"

namespace quatro {

struct Choice {
  Move move = Move::None();
  MoveStats stats;  // The mover's score and depth, if it gave them.
  std::chrono::nanoseconds elapsed{0};
};

// Whatever fills a seat: see EnginePlayer and SearcherPlayer.
//
// An error's code tells the referee what happened: kDeadlineExceeded, no answer; kInvalidArgument,
// no legal move; kUnavailable, a crash. Any other is not the player's fault, and ends the match.
class Player {
 public:
  Player() = default;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  // Forgets the last game.
  virtual absl::Status NewGame(Variant variant) = 0;

  // Gives a legal move, or Move::Resign(). A stop request makes it answer at once.
  virtual absl::StatusOr<Choice> ChooseMove(const Game& game, const GoRequest& request,
                                            Deadline deadline, const std::stop_token& stop) = 0;

  // It has forfeited, and its state is not to be trusted in the next game.
  virtual void Dismiss() {}
};

}  // namespace quatro
