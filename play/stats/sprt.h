#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "play/stats/elo_model.h"

namespace quatro {

// Normalized Elo is the lead in standard deviations of a game, times 800 / ln 10. So bounds in it
// fix how long a test takes, however many games are drawn.
enum class SprtModel : uint8_t { kLogistic, kNormalized };

// H0 is that the first engine is `elo0` above the second, and H1 that it is `elo1` above.
struct SprtSettings {
  double elo0 = 0;
  double elo1 = 10;
  double alpha = 0.05;  // The chance of accepting H1 when H0 is true.
  double beta = 0.05;   // The reverse.
  SprtModel model = SprtModel::kLogistic;
};

enum class SprtVerdict : uint8_t { kUndecided, kH0, kH1 };

// The generalised sequential probability ratio test for two engines, on the first one's points in
// each round. Each hypothesis fixes only their mean, or their lead in standard deviations, and is
// given the distribution that fits best. A normal one would not do: one engine against three scores
// too unevenly for it.
class Sprt {
 public:
  Sprt(const SprtSettings& settings, std::span<const Seating> seatings,
       Payout payout = Payout::kToWinners);

  // Add rounds in the order in which they began: those that end first are not a fair sample.
  // Rounds after the verdict are ignored.
  void Add(const Points& round);

  SprtVerdict verdict() const;
  const SprtSettings& settings() const { return settings_; }
  int rounds() const { return static_cast<int>(course_.size()) - 1; }
  double log_likelihood_ratio() const { return course_.back(); }
  // That ratio at the start, and after each round.
  std::span<const double> course() const { return course_; }
  double lower_bound() const { return lower_bound_; }
  double upper_bound() const { return upper_bound_; }

 private:
  struct Outcome {
    double points = 0;
    double count = 0;
  };

  struct Hypothesis {
    double mean = 0;  // Of a round's points. If normalized, when every round is swept by somebody.
    double lead = 0;  // If normalized: in standard deviations of a round.
  };

  Hypothesis MakeHypothesis(double elo, std::span<const Seating> seatings, Payout payout) const;
  double Misfit(const Hypothesis& hypothesis) const;
  double NormalizedMisfit(const Hypothesis& hypothesis) const;
  double Tilt(std::span<const double> gaps) const;
  double Cost(std::span<const double> gaps, double tilt) const;

  SprtSettings settings_;
  double lower_bound_;
  double upper_bound_;
  double least_points_;  // That a round can give. All other points here are counted from them.
  double most_points_;
  double level_points_;
  Hypothesis h0_;
  Hypothesis h1_;

  std::vector<Outcome> outcomes_;
  std::vector<double> course_ = {0};
};

}  // namespace quatro
