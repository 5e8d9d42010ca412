#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "play/stats/ratings.h"

namespace quatro {

// H0 is that the first engine is `elo0` above the second, and H1 that it is `elo1` above.
struct SprtSettings {
  double elo0 = 0;
  double elo1 = 10;
  double alpha = 0.05;  // The chance of accepting H1 when H0 is true.
  double beta = 0.05;   // The reverse.
};

enum class SprtVerdict : uint8_t { kUndecided, kH0, kH1 };

// The generalised sequential probability ratio test for two engines, on the first one's points in
// each round. Each hypothesis fixes only their mean, and is given the distribution that fits best.
// A normal one would not do: one engine against three scores too unevenly for it.
class Sprt {
 public:
  Sprt(const SprtSettings& settings, std::span<const Seating> seatings);

  // Add rounds in the order in which they began: those that end first are not a fair sample.
  // Rounds after the verdict are ignored.
  void Add(const Points& round);

  SprtVerdict verdict() const;
  int rounds() const { return rounds_; }
  double log_likelihood_ratio() const { return ratio_; }
  double lower_bound() const { return lower_bound_; }
  double upper_bound() const { return upper_bound_; }

 private:
  struct Outcome {
    double points = 0;
    double count = 0;
  };

  double Misfit(double expected) const;

  double lower_bound_;
  double upper_bound_;
  double expected0_;
  double expected1_;
  double most_points_;

  int rounds_ = 0;
  std::vector<Outcome> outcomes_;
  double ratio_ = 0;
};

}  // namespace quatro
