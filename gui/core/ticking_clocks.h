#pragma once

#include <chrono>
#include <optional>

#include "play/clock.h"

namespace quatro::gui {

// A game's clocks, with the stopwatch that GameClocks leaves to its user.
class TickingClocks {
 public:
  using Time = std::chrono::steady_clock::time_point;

  TickingClocks() = default;
  explicit TickingClocks(const std::optional<TimeControl>& control)
      : clocks_({control, control, control, control}) {}

  std::optional<Seat> running() const { return running_; }
  Time since() const { return since_; }

  // As they stood at since(): the running clock has lost the time that has passed.
  const GameClocks& at_start() const { return clocks_; }
  GameClocks Now() const;
  // When the running clock reaches zero.
  std::optional<Time> FlagFall() const;

  // Stops the running clock and starts the seat's, if he has one and it is not running already.
  void Run(std::optional<Seat> seat);

  struct Punched {
    std::optional<Milliseconds> spent;  // Nothing without a clock.
    bool in_time = true;
  };
  // Ends the seat's move, and adds his increment if he was in time.
  Punched Punch(Seat seat);
  // Undoes Punch().
  void Refund(Seat seat, const Punched& punched);

  void SetRemaining(Seat seat, Milliseconds time) { clocks_.SetRemaining(seat, time); }

 private:
  GameClocks clocks_;
  std::optional<Seat> running_;
  Time since_;
};

}  // namespace quatro::gui
