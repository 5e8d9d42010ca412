// The page's drawings, as inline SVG. They stretch to any width, and their lettering does not.
#pragma once

#include <string>

#include "play/stats/ratings.h"
#include "play/stats/sprt.h"

namespace quatro {

// One scale for every engine's error bar.
class EloScale {
 public:
  explicit EloScale(const Ratings& ratings);

  std::string DrawAxis() const;
  std::string DrawBar(const Rating& rating) const;

 private:
  double Percent(double elo) const;

  double reach_ = 10;  // It runs this far each way from 0.
};

// The log-likelihood ratio round by round, between its bounds.
std::string DrawSprt(const Sprt& sprt);

}  // namespace quatro
