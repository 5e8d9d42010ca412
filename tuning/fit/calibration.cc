#include "tuning/fit/calibration.h"

#include <algorithm>
#include <array>

namespace quatro {

std::vector<Tenth> Calibrate(const Model& model, std::span<const PackedGame> games) {
  constexpr int kTenths = 10;
  struct Sums {
    double count = 0;
    double predicted = 0;
    double actual = 0;
  };
  std::array<MeanOverGames, kTenths> predicted;
  std::array<MeanOverGames, kTenths> actual;
  for (const PackedGame& game : games) {
    std::array<Sums, kTenths> sums;
    const std::vector<PerSide<double>> shares = Predict(model, game);
    for (size_t i = 0; i < shares.size(); ++i) {
      for (const Seat side : game.samples[i].sides) {
        Sums& sum = sums[std::min(static_cast<int>(shares[i][side] * kTenths), kTenths - 1)];
        ++sum.count;
        sum.predicted += shares[i][side];
        sum.actual += game.result[side];
      }
    }
    for (int tenth = 0; tenth < kTenths; ++tenth) {
      if (sums[tenth].count == 0) continue;
      predicted[tenth].Add(sums[tenth].predicted, sums[tenth].count);
      actual[tenth].Add(sums[tenth].actual, sums[tenth].count);
    }
  }
  std::vector<Tenth> tenths;
  for (int tenth = 0; tenth < kTenths; ++tenth) {
    if (actual[tenth].games() == 0) continue;
    tenths.push_back(
        {tenth, actual[tenth].games(), predicted[tenth].Get().value, actual[tenth].Get()});
  }
  return tenths;
}

}  // namespace quatro
