#include "play/stats/elo_model.h"

#include <cmath>
#include <numeric>

namespace quatro {

Payout PayoutOf(Variant variant) {
  return ScoresPoints(variant) ? Payout::kByPlace : Payout::kToWinners;
}

std::span<const SeatSet> ContestsOf(Payout payout) {
  static constexpr std::array kAllFour = {SeatSet::All()};
  static constexpr std::array kPairs = {SeatSet(0b0011), SeatSet(0b0101), SeatSet(0b0110),
                                        SeatSet(0b1001), SeatSet(0b1010), SeatSet(0b1100)};
  if (payout == Payout::kByPlace) return kPairs;
  return kAllFour;
}

void AddGame(Points& points, const Seating& seating, GameResult result) {
  const PerSeat<double> fractions = result.Fractions();
  for (const Seat seat : kSeats) points[seating[seat]] += fractions[seat];
}

PerSeat<double> ExpectedShares(const Seating& seating, std::span<const double> elo) {
  PerSeat<double> shares{};
  for (const Seat seat : kSeats) {
    shares[seat] = std::exp((elo[seating[seat]] - elo[seating[0]]) / kEloPerLogStrength);
  }
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= total;
  return shares;
}

PerSeat<double> Among(SeatSet seats, const PerSeat<double>& shares) {
  double total = 0;
  for (const Seat seat : seats) total += shares[seat];
  PerSeat<double> chances{};
  for (const Seat seat : seats) chances[seat] = shares[seat] / total;
  return chances;
}

Points ExpectedPoints(std::span<const Seating> seatings, std::span<const double> elo,
                      Payout payout) {
  const std::span<const SeatSet> contests = ContestsOf(payout);
  Points points(elo.size());
  for (const Seating& seating : seatings) {
    const PerSeat<double> shares = ExpectedShares(seating, elo);
    for (const SeatSet seats : contests) {
      const PerSeat<double> chances = Among(seats, shares);
      for (const Seat seat : seats) points[seating[seat]] += chances[seat] / std::ssize(contests);
    }
  }
  return points;
}

}  // namespace quatro
