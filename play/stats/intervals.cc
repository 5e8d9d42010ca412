#include "play/stats/intervals.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace quatro {
namespace {

// The 97.5th percentile of Student's t, from two degrees of freedom. Past the first few, it is the
// Cornish-Fisher expansion.
double StudentQuantile(double degrees) {
  constexpr std::array<double, 4> kFirst = {4.303, 3.182, 2.776, 2.571};
  const auto place = static_cast<size_t>(std::lround(degrees) - 2);
  if (place < kFirst.size()) return kFirst[place];
  const double inverse = 1 / degrees;
  return 1.95996 + inverse * (2.37227 + inverse * (2.8225 + inverse * 2.5558));
}

}  // namespace

void RoundVariance::AddRun(int rounds, double squares, double imagined) {
  // With the imagined round, even the shortest run knows something of its spread.
  const double degrees = std::max(rounds - 1, 2);
  const double variance = squares + imagined;
  variance_ += variance;
  unsureness_ += variance * variance / degrees;
}

double RoundVariance::Margin() const {
  return StudentQuantile(variance_ * variance_ / unsureness_) * std::sqrt(variance_);
}

void MeanByRounds::Add(double score, MeanScore& round) {
  if (round.count > 0) Count(round, -1);
  round.Add(score);
  Count(round, 1);
  total_.Add(score);
}

void MeanByRounds::Count(const MeanScore& round, int sign) {
  const double count = round.count;
  rounds_ += sign;
  sum_squares_ += sign * round.sum * round.sum;
  products_ += sign * round.sum * count;
  count_squares_ += sign * count * count;
}

double MeanByRounds::Margin(double level, double most) const {
  const double mean = total_.mean();
  RoundVariance variance;
  variance.AddRun(rounds_, sum_squares_ - 2 * mean * products_ + mean * mean * count_squares_,
                  level * (most - level) * total_.count / rounds_);
  return std::min(variance.Margin() / total_.count, std::max(mean, most - mean));
}

}  // namespace quatro
