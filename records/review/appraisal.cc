#include "records/review/appraisal.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "records/notation.h"

namespace quatro {

// Whatever rounding leaves over goes to the largest share.
Thousandths InThousandths(const PerSeat<double>& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Thousandths shares{};
  for (const Seat seat : kSeats) shares[seat] = std::lround(1000 * weights[seat] / total);
  *std::ranges::max_element(shares) += 1000 - std::accumulate(shares.begin(), shares.end(), 0);
  return shares;
}

Thousandths FinalShares(const Game& game) { return InThousandths(game.Result().Fractions()); }

std::vector<std::string> DescribeLine(Game game, std::span<const Move> line) {
  std::vector<std::string> texts;
  for (const Move move : line) texts.push_back(PlayAndDescribe(game, move));
  return texts;
}

}  // namespace quatro
