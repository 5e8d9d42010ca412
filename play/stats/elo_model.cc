#include "play/stats/elo_model.h"

#include <cmath>
#include <numeric>

namespace quatro {

void AddGame(Points& points, const Seating& seating, const PerSeat<double>& scores) {
  const double total = std::accumulate(scores.begin(), scores.end(), 0.0);
  for (const Seat seat : kSeats) points[seating[seat]] += scores[seat] / total;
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
  for (const Seating& seating : seatings) AddGame(points, seating, ExpectedShares(seating, elo));
  return points;
}

}  // namespace quatro
