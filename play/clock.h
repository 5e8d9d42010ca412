#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/seat.h"
#include "search/limits.h"

namespace quatro {

// Reads a number of seconds, such as "0.02" or "0.02s", to the nearest millisecond.
absl::StatusOr<Milliseconds> ParseSeconds(std::string_view text);

struct TimeControl {
  Milliseconds base{0};
  Milliseconds increment{0};
  int moves = 0;  // `base` is added again after this many moves; 0 for never.

  // Reads [MOVES/][MINUTES:]SECONDS[+INCREMENT]: "10+0.1", "2:30", "40/60".
  static absl::StatusOr<TimeControl> Parse(std::string_view text);
  std::string ToString() const;

  bool operator==(const TimeControl&) const = default;
};

// The clocks of one game. They keep no time themselves: whoever waits for a move charges it. A
// seat without a time control has no clock. They are a value, so a copy serves to take moves back.
class GameClocks {
 public:
  GameClocks() = default;
  explicit GameClocks(const PerSeat<std::optional<TimeControl>>& controls);

  std::optional<SeatClock> Read(Seat seat) const;
  // As GoRequest takes them.
  PerSeat<std::optional<SeatClock>> ReadAll() const;

  // Takes a move's time off the seat's clock, then adds what the move earns. False, with the clock
  // left at zero, if the move overran the clock by more than `margin`.
  bool Charge(Seat seat, std::chrono::nanoseconds elapsed, Milliseconds margin = {});

  // For a game that is taken up again.
  void SetRemaining(Seat seat, Milliseconds remaining) { remaining_[seat] = remaining; }

 private:
  PerSeat<std::optional<TimeControl>> controls_;
  PerSeat<std::chrono::nanoseconds> remaining_{};
  PerSeat<int> moves_made_{};
};

}  // namespace quatro
