#include "play/stats/sprt.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace quatro {
namespace {

constexpr double kPrecision = 1e-7;

}  // namespace

Sprt::Sprt(const SprtSettings& settings, std::span<const Seating> seatings)
    : lower_bound_(std::log(settings.beta / (1 - settings.alpha))),
      upper_bound_(std::log((1 - settings.beta) / settings.alpha)),
      expected0_(ExpectedPoints(seatings, std::array{settings.elo0, 0.0})[0]),
      expected1_(ExpectedPoints(seatings, std::array{settings.elo1, 0.0})[0]),
      most_points_(static_cast<double>(seatings.size())) {
  // One imagined round, which favours neither hypothesis, keeps the extremes possible.
  const double sweep = (expected0_ + expected1_) / 2 / most_points_;
  outcomes_ = {{0, 1 - sweep}, {most_points_, sweep}};
}

void Sprt::Add(const Points& round) {
  if (verdict() != SprtVerdict::kUndecided) return;
  auto outcome = std::find_if(outcomes_.begin(), outcomes_.end(), [&](const Outcome& seen) {
    return std::abs(seen.points - round[0]) < kPrecision;
  });
  if (outcome == outcomes_.end()) outcome = outcomes_.insert(outcome, {round[0], 0});
  ++outcome->count;
  ++rounds_;
  ratio_ = Misfit(expected0_) - Misfit(expected1_);
}

// How much log-likelihood it costs to have this mean. The best such distribution divides each
// outcome's frequency by 1 + tilt * (points - expected), for the tilt that maximises the cost.
double Sprt::Misfit(double expected) const {
  double low = -1 / (most_points_ - expected);
  double high = 1 / expected;
  double tilt = 0;
  // Newton's method, which halves the interval instead whenever it would leave it.
  while (high - low > kPrecision) {
    double slope = 0;
    double curvature = 0;
    for (const auto& [points, count] : outcomes_) {
      const double term = (points - expected) / (1 + tilt * (points - expected));
      slope += count * term;
      curvature += count * term * term;
    }
    const double next = tilt + slope / curvature;
    if (std::abs(next - tilt) < kPrecision) break;
    (slope > 0 ? low : high) = tilt;
    tilt = next > low && next < high ? next : (low + high) / 2;
  }
  double misfit = 0;
  for (const auto& [points, count] : outcomes_) {
    misfit += count * std::log1p(tilt * (points - expected));
  }
  return misfit;
}

SprtVerdict Sprt::verdict() const {
  if (ratio_ >= upper_bound_) return SprtVerdict::kH1;
  return ratio_ <= lower_bound_ ? SprtVerdict::kH0 : SprtVerdict::kUndecided;
}

}  // namespace quatro
