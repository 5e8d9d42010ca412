#include "play/stats/sprt.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace quatro {
namespace {

constexpr double kClose = 1e-7;

}  // namespace

Sprt::Sprt(const SprtSettings& settings, std::span<const Seating> seatings)
    : settings_(settings),
      lower_bound_(std::log(settings.beta / (1 - settings.alpha))),
      upper_bound_(std::log((1 - settings.beta) / settings.alpha)),
      most_points_(static_cast<double>(seatings.size())),
      level_points_(ExpectedPoints(seatings, std::array{0.0, 0.0})[0]),
      h0_(MakeHypothesis(settings.elo0, seatings)),
      h1_(MakeHypothesis(settings.elo1, seatings)) {
  // One imagined round, which favours neither hypothesis, keeps the extremes possible.
  const double sweep = (h0_.mean + h1_.mean) / 2 / most_points_;
  outcomes_ = {{0, 1 - sweep}, {most_points_, sweep}};
}

Sprt::Hypothesis Sprt::MakeHypothesis(double elo, std::span<const Seating> seatings) const {
  if (settings_.model == SprtModel::kLogistic) {
    return {ExpectedPoints(seatings, std::array{elo, 0.0})[0]};
  }
  const double lead = elo / (2 * kEloPerLogStrength) * std::sqrt(most_points_);
  // Solves mean - level = lead * sqrt(mean * (most - mean)).
  const double half = lead * most_points_ / 2;
  const double root = std::sqrt(half * half + level_points_ * (most_points_ - level_points_));
  return {(level_points_ + lead * (half + root)) / (1 + lead * lead), lead};
}

void Sprt::Add(const Points& round) {
  if (verdict() != SprtVerdict::kUndecided) return;
  auto outcome = std::find_if(outcomes_.begin(), outcomes_.end(), [&](const Outcome& seen) {
    return std::abs(seen.points - round[0]) < kClose;
  });
  if (outcome == outcomes_.end()) outcome = outcomes_.insert(outcome, {round[0], 0});
  ++outcome->count;
  course_.push_back(Misfit(h0_) - Misfit(h1_));
}

// How much log-likelihood the hypothesis costs.
double Sprt::Misfit(const Hypothesis& hypothesis) const {
  if (settings_.model == SprtModel::kNormalized) return NormalizedMisfit(hypothesis);
  std::vector<double> gaps;
  gaps.reserve(outcomes_.size());
  for (const Outcome& outcome : outcomes_) gaps.push_back(outcome.points - hypothesis.mean);
  return Cost(gaps, Tilt(gaps));
}

// The condition on the lead is made linear about the distribution so far, until that settles. The
// first one meets the condition, and so each later one has gaps of both signs.
double Sprt::NormalizedMisfit(const Hypothesis& hypothesis) const {
  constexpr int kMostSteps = 100;
  double mean = hypothesis.mean;
  double deviation = std::sqrt(mean * (most_points_ - mean));
  double misfit = -1;
  std::vector<double> gaps(outcomes_.size());
  for (int step = 0; step < kMostSteps; ++step) {
    for (size_t i = 0; i < gaps.size(); ++i) {
      const double distance = (outcomes_[i].points - mean) / deviation;
      gaps[i] = outcomes_[i].points - level_points_ -
                hypothesis.lead * deviation * (1 + distance * distance) / 2;
    }
    const double tilt = Tilt(gaps);
    const double cost = Cost(gaps, tilt);
    if (std::abs(cost - std::exchange(misfit, cost)) < kClose) break;
    std::array<double, 3> moments{};
    for (size_t i = 0; i < gaps.size(); ++i) {
      const auto& [points, count] = outcomes_[i];
      const double weight = count / (1 + tilt * gaps[i]);
      moments = {moments[0] + weight, moments[1] + weight * points,
                 moments[2] + weight * points * points};
    }
    mean = moments[1] / moments[0];
    deviation = std::sqrt(moments[2] / moments[0] - mean * mean);
  }
  return misfit;
}

// Of the distributions under which the outcomes' gaps have the mean 0, the likeliest divides each
// frequency by 1 + tilt * gap, for the tilt that maximises the cost.
double Sprt::Tilt(std::span<const double> gaps) const {
  double low = -1 / *std::max_element(gaps.begin(), gaps.end());
  double high = -1 / *std::min_element(gaps.begin(), gaps.end());
  double tilt = 0;
  // Newton's method, which halves the interval instead whenever it would leave it.
  while (high - low > kClose) {
    double slope = 0;
    double curvature = 0;
    for (size_t i = 0; i < gaps.size(); ++i) {
      const double term = gaps[i] / (1 + tilt * gaps[i]);
      slope += outcomes_[i].count * term;
      curvature += outcomes_[i].count * term * term;
    }
    const double next = tilt + slope / curvature;
    if (std::abs(next - tilt) < kClose) break;
    (slope > 0 ? low : high) = tilt;
    tilt = next > low && next < high ? next : (low + high) / 2;
  }
  return tilt;
}

double Sprt::Cost(std::span<const double> gaps, double tilt) const {
  double cost = 0;
  for (size_t i = 0; i < gaps.size(); ++i) cost += outcomes_[i].count * std::log1p(tilt * gaps[i]);
  return cost;
}

SprtVerdict Sprt::verdict() const {
  if (log_likelihood_ratio() >= upper_bound_) return SprtVerdict::kH1;
  return log_likelihood_ratio() <= lower_bound_ ? SprtVerdict::kH0 : SprtVerdict::kUndecided;
}

}  // namespace quatro
