// The Plackett-Luce model of the order of finishing. The first place is won as a game is under the
// Elo model, the second likewise among the other three seats, and the third among the last two.
#pragma once

#include <vector>

#include "play/stats/elo_model.h"

namespace quatro {

// Some seats of a game, contending for the best place that is left.
struct Contest {
  Seating seating{};
  SeatSet seats;
  double weight = 1;  // Below 1 after a tie, of which each order counts in part.
};

// Adds a point for each contest to the engine that won it, and lists the contests for the second
// and third places. `places` are as Game::Places() gives them.
void AddFinish(Points& points, std::vector<Contest>& later_contests, const Seating& seating,
               const PerSeat<double>& places);

}  // namespace quatro
