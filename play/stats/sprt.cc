#include "play/stats/sprt.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace quatro {
namespace {

constexpr double kClose = 1e-7;
constexpr double kOverwhelmingElo = 20'000;

// Of the first engine in a round, if it is so far above the second.
double PointsAt(double elo, std::span<const Seating> seatings, Payout payout) {
  return ExpectedPoints(seatings, std::array{elo, 0.0}, payout)[0];
}

}  // namespace

Sprt::Sprt(const SprtSettings& settings, std::span<const Seating> seatings, Payout payout)
    : settings_(settings),
      lower_bound_(std::log(settings.beta / (1 - settings.alpha))),
      upper_bound_(std::log((1 - settings.beta) / settings.alpha)),
      least_points_(PointsAt(-kOverwhelmingElo, seatings, payout)),
      most_points_(PointsAt(kOverwhelmingElo, seatings, payout) - least_points_),
      level_points_(PointsAt(0, seatings, payout) - least_points_),
      h0_(MakeHypothesis(settings.elo0, seatings, payout)),
      h1_(MakeHypothesis(settings.elo1, seatings, payout)) {
  // One imagined round, which favours neither hypothesis, keeps the extremes possible. They are far
  // less likely where a game is several contests, so there it counts for less.
  const double weight = 1.0 / std::ssize(ContestsOf(payout));
  const double sweep = (h0_.mean + h1_.mean) / 2 / most_points_;
  outcomes_ = {{0, weight * (1 - sweep)}, {most_points_, weight * sweep}};
}

Sprt::Hypothesis Sprt::MakeHypothesis(double elo, std::span<const Seating> seatings,
                                      Payout payout) const {
  if (settings_.model == SprtModel::kLogistic) {
    return {PointsAt(elo, seatings, payout) - least_points_};
  }
  const double lead = elo / (2 * kEloPerLogStrength) * std::sqrt(std::ssize(seatings));
  // Solves mean - level = lead * sqrt(mean * (most - mean)).
  const double half = lead * most_points_ / 2;
  const double root = std::sqrt(half * half + level_points_ * (most_points_ - level_points_));
  return {(level_points_ + lead * (half + root)) / (1 + lead * lead), lead};
}

void Sprt::Add(const Points& round) {
  if (verdict() != SprtVerdict::kUndecided) return;
  const double points = round[0] - least_points_;
  auto outcome = std::find_if(outcomes_.begin(), outcomes_.end(), [&](const Outcome& seen) {
    return std::abs(seen.points - points) < kClose;
  });
  if (outcome == outcomes_.end()) outcome = outcomes_.insert(outcome, {points, 0});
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
