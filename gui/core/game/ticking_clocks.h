#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <utility>

#include "play/clock.h"

namespace quatro::gui {

// A game's clocks, with the stopwatch that GameClocks leaves to its user.
class TickingClocks {
 public:
  using Time = std::chrono::steady_clock::time_point;
  using Clock = std::function<Time()>;

  TickingClocks() = default;
  explicit TickingClocks(const std::optional<TimeControl>& control, Clock now = Time::clock::now)
      : clocks_({control, control, control, control}), now_(std::move(now)) {}

  std::optional<Seat> running() const { return running_; }
  Time since() const { return since_; }

  // As they stood at since(): the running clock has lost the time that has passed.
  const GameClocks& at_start() const { return clocks_; }
  GameClocks Now() const { return At(now_()); }
  // When the running clock reaches zero.
  std::optional<Time> FlagFall() const;

  // Stops the running clock and starts the seat's, if it has one and it is not running already.
  void Run(std::optional<Seat> seat);
  // Stops the running clock as if that had been done at an earlier time.
  void StopAsOf(Time time);

  struct Punched {
    std::optional<Milliseconds> spent;  // Before a pause too. Nothing without a clock.
    bool in_time = true;
  };
  // Ends the seat's move, and adds its increment if it was in time.
  Punched Punch(Seat seat);
  // Undoes Punch().
  void Refund(Seat seat, const Punched& punched);
  // Stops the clocks, and gives back the time of a move that has not been made yet.
  void RefundUnfinished();

  // What the seat has spent on a move that it has not made yet, as of since().
  Milliseconds unfinished(Seat seat) const { return unfinished_[seat]; }
  void Restore(Seat seat, Milliseconds remaining, Milliseconds unfinished);

 private:
  GameClocks At(Time time) const;

  GameClocks clocks_;  // Only whole milliseconds are charged, so that a refund is exact.
  PerSeat<Milliseconds> unfinished_{};
  std::optional<Seat> running_;
  Time since_;
  Clock now_ = Time::clock::now;
};

}  // namespace quatro::gui
