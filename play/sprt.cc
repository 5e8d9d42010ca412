#include "play/sprt.h"

#include <array>
#include <cmath>

namespace quatro {

Sprt::Sprt(const SprtSettings& settings, std::span<const Seating> seatings)
    : lower_bound_(std::log(settings.beta / (1 - settings.alpha))),
      upper_bound_(std::log((1 - settings.beta) / settings.alpha)),
      expected0_(ExpectedPoints(seatings, std::array{settings.elo0, 0.0})[0]),
      expected1_(ExpectedPoints(seatings, std::array{settings.elo1, 0.0})[0]),
      squares_(PriorVariance(seatings, std::array{1.0, 0.0})) {}

void Sprt::Add(const Points& round) {
  if (verdict() != SprtVerdict::kUndecided) return;
  const double surprise = round[0] - mean_;
  mean_ += surprise / ++rounds_;
  squares_ += surprise * (round[0] - mean_);
  // Each hypothesis is given the variance that suits it best. That keeps the test from ending
  // early on a variance that came out small by chance.
  const auto spread = [this](double expected) {
    return squares_ + rounds_ * std::pow(mean_ - expected, 2);
  };
  ratio_ = rounds_ * std::log(spread(expected0_) / spread(expected1_)) / 2;
}

SprtVerdict Sprt::verdict() const {
  if (ratio_ >= upper_bound_) return SprtVerdict::kH1;
  return ratio_ <= lower_bound_ ? SprtVerdict::kH0 : SprtVerdict::kUndecided;
}

}  // namespace quatro
