// The Elo model. An engine of rating R has the strength 10^(R/400), and each seat expects the part
// of a game that its strength is of all four. So two teams expect what Elo's formula gives, and an
// engine alone against three with a mean score s is 400 log10(3s / (1 - s)) above them.
//
// Where places pay 1/2, 1/3, 1/6 and 0, a seat gets a sixth for each seat that it finishes above.
// Such a game is six contests between two seats, and that engine is 400 log10(2s / (1 - 2s)) above.
#pragma once

#include <numbers>
#include <span>
#include <vector>

#include "engine/result.h"
#include "play/seating.h"

namespace quatro {

inline constexpr double kEloPerLogStrength = 400 / std::numbers::ln10;

// How a game's point is given out.
enum class Payout : uint8_t { kToWinners, kByPlace };

Payout PayoutOf(Variant variant);

// The sets of seats that contend in one game, each for an equal part of its point.
std::span<const SeatSet> ContestsOf(Payout payout);

// What each engine has won. A game is worth one point, so a team's score counts once.
using Points = std::vector<double>;

void AddGame(Points& points, const Seating& seating, GameResult result);

// Each seat's chance to win a contest of all four, between engines of these ratings.
PerSeat<double> ExpectedShares(const Seating& seating, std::span<const double> elo);

// From those, the chances when only some seats contend.
PerSeat<double> Among(SeatSet seats, const PerSeat<double>& shares);

// What the model expects of one round.
Points ExpectedPoints(std::span<const Seating> seatings, std::span<const double> elo,
                      Payout payout = Payout::kToWinners);

}  // namespace quatro
