// The Elo model. An engine of rating R has the strength 10^(R/400), and each seat expects the part
// of a game that its strength is of all four. So two teams expect what Elo's formula gives, and an
// engine alone against three with a mean score s is 400 log10(3s / (1 - s)) above them.
#pragma once

#include <numbers>
#include <span>
#include <vector>

#include "engine/result.h"
#include "play/seating.h"

namespace quatro {

inline constexpr double kEloPerLogStrength = 400 / std::numbers::ln10;

// What each engine has won. A game is worth one point, so a team's score counts once.
using Points = std::vector<double>;

void AddGame(Points& points, const Seating& seating, GameResult result);

// What the model expects of one game, and of one round, between engines of these ratings.
PerSeat<double> ExpectedShares(const Seating& seating, std::span<const double> elo);
Points ExpectedPoints(std::span<const Seating> seatings, std::span<const double> elo);

}  // namespace quatro
