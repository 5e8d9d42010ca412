// The Elo model. An engine of rating R has the strength 10^(R/400), and each seat expects the part
// of a game that its strength is of the table's. So two teams expect what Elo's formula gives, and
// an engine alone against three with a mean score s is 400 log10(3s / (1 - s)) above them.
//
// The games of a round share an opening, so the round is the unit of every estimate.
#pragma once

#include <span>
#include <vector>

#include "play/seating.h"

namespace quatro {

// What each engine has won. A game is worth one point, so a team's score counts once.
using Points = std::vector<double>;

// `scores` are as Game::Scores() has them.
void AddGame(Points& points, const Seating& seating, const PerSeat<double>& scores);

// What the model expects of one round between engines of these ratings.
Points ExpectedPoints(std::span<const Seating> seatings, std::span<const double> elo);

struct Rating {
  double elo = 0;     // Above the mean of the others. Infinite for all the points, or none.
  double margin = 0;  // Half the 95% interval. Infinite too for a single round.
};

// A rating for each engine: those with which the model expects the points that were won. Gives
// none if there are no rounds.
std::vector<Rating> EstimateRatings(std::span<const Seating> seatings,
                                    std::span<const Points> rounds);

}  // namespace quatro
