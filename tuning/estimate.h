#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace quatro {

struct Estimate {
  double value = 0;
  double error = 0;  // One standard error.
};

// A mean over things that come in games. Those of one game are alike, so its error counts games.
class MeanOverGames {
 public:
  // A game with `count` things, whose values add up to `sum`.
  void Add(double sum, double count = 1) {
    ++games_;
    sum_ += sum;
    count_ += count;
    sum_squares_ += sum * sum;
    count_squares_ += count * count;
    products_ += sum * count;
  }

  int64_t games() const { return games_; }

  // Needs a game. With only one, the error is infinite.
  Estimate Get() const {
    const double mean = sum_ / count_;
    if (games_ < 2) return {mean, INFINITY};
    const double spread = sum_squares_ - 2 * mean * products_ + mean * mean * count_squares_;
    return {mean, std::sqrt(std::max(spread, 0.0) * games_ / (games_ - 1)) / count_};
  }

 private:
  int64_t games_ = 0;
  double sum_ = 0;
  double count_ = 0;
  double sum_squares_ = 0;
  double count_squares_ = 0;
  double products_ = 0;
};

}  // namespace quatro
