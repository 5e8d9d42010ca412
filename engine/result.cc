#include "engine/result.h"

#include <cmath>
#include <numeric>

namespace quatro {

std::optional<GameResult> GameResult::FromScores(Variant variant, const PerSeat<double>& scores) {
  GameResult result;
  for (const Seat seat : kSeats) {
    const double twelfths = scores[seat] * kTwelfths / SideOf(variant, seat).size();
    const double rounded = std::round(twelfths);
    const bool is_whole = std::abs(twelfths - rounded) < 1e-9;  // False for a NaN.
    if (!is_whole || rounded < 0 || rounded > kTwelfths) return std::nullopt;
    result.twelfths_[seat] = static_cast<uint8_t>(rounded);
  }
  const PerSeat<uint8_t>& parts = result.twelfths_;
  if (std::accumulate(parts.begin(), parts.end(), 0) != kTwelfths) return std::nullopt;
  for (const Seat seat : kSeats) {
    if (HasTeams(variant) && parts[seat] != parts[Opposite(seat)]) return std::nullopt;
  }
  return result;
}

PerSeat<double> GameResult::Fractions() const {
  PerSeat<double> fractions{};
  for (const Seat seat : kSeats) fractions[seat] = twelfths_[seat] / double{kTwelfths};
  return fractions;
}

PerSeat<double> GameResult::Scores(Variant variant) const {
  PerSeat<double> scores = Fractions();
  for (const Seat seat : kSeats) scores[seat] *= SideOf(variant, seat).size();
  return scores;
}

}  // namespace quatro
