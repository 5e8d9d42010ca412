#pragma once

#include <cassert>
#include <cstdint>
#include <optional>

#include "engine/seat.h"
#include "engine/variant.h"

namespace quatro {

// How a game's one point is split among the seats. Every score comes from here: the referee's, a
// record's, a rating's, and that of a terminal node in the search.
class GameResult {
 public:
  // A draw among all four.
  constexpr GameResult() : GameResult(SeatSet::All()) {}

  // In teams `winners` holds both partners, even one who is out.
  static constexpr GameResult WonBy(SeatSet winners) { return GameResult(winners); }
  // The sides that are still alive share the point equally.
  static constexpr GameResult DrawnAmong(Variant variant, SeatSet alive) {
    return GameResult(HasTeams(variant) ? SeatSet::All() : alive);
  }
  // The places get 1/2, 1/3, 1/6 and 0, and seats with equal points share those of theirs.
  static constexpr GameResult ByPlaces(const PerSeat<int>& points) {
    GameResult result;
    for (const Seat seat : kSeats) {
      // Two twelfths for each seat that is behind, and one for each other that is level.
      int twelfths = -1;
      for (const int other : points)
        twelfths += (points[seat] > other ? 1 : 0) + (points[seat] >= other ? 1 : 0);
      result.twelfths_[seat] = static_cast<uint8_t>(twelfths);
    }
    return result;
  }
  // The inverse of Scores(). Nothing if no result has these scores.
  static std::optional<GameResult> FromScores(Variant variant, const PerSeat<double>& scores);

  // Each seat's part of a point that is worth `whole`, rounded down. Partners hold half of their
  // team's part each.
  constexpr PerSeat<int> Split(int whole) const {
    PerSeat<int> split{};
    for (const Seat seat : kSeats) split[seat] = whole * twelfths_[seat] / kTwelfths;
    return split;
  }
  // The same with a point that is worth 1.
  PerSeat<double> Fractions() const;
  // The scores as people count them, where each partner has the whole team's: 1, 0.5 or 0.
  PerSeat<double> Scores(Variant variant) const;

  constexpr bool operator==(const GameResult&) const = default;

 private:
  static constexpr int kTwelfths = 12;  // Any number of seats can share them equally.

  constexpr explicit GameResult(SeatSet sharers) {
    assert(!sharers.empty());
    for (const Seat seat : sharers) twelfths_[seat] = kTwelfths / sharers.size();
  }

  PerSeat<uint8_t> twelfths_{};
};

}  // namespace quatro
