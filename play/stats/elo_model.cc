#include "play/stats/elo_model.h"

#include <cmath>
#include <numeric>

namespace quatro {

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

Points ExpectedPoints(std::span<const Seating> seatings, std::span<const double> elo) {
  Points points(elo.size());
  for (const Seating& seating : seatings) {
    const PerSeat<double> shares = ExpectedShares(seating, elo);
    for (const Seat seat : kSeats) points[seating[seat]] += shares[seat];
  }
  return points;
}

}  // namespace quatro
