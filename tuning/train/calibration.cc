#include "tuning/train/calibration.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_format.h"

namespace quatro {

std::vector<Tenth> Calibrate(const Predictor& shares_of, std::span<const PackedGame> games) {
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
    const SideValues shares = shares_of(game);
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

std::string CalibrationTable(std::span<const Tenth> tenths) {
  std::string text = "tenth      games  predicted  actual result\n";
  for (const Tenth& tenth : tenths) {
    absl::StrAppendFormat(&text, "%.1f-%.1f %8d %10.3f  %.3f +- %.3f\n", tenth.number / 10.0,
                          (tenth.number + 1) / 10.0, tenth.games, tenth.predicted,
                          tenth.actual.value, tenth.actual.error);
  }
  return text;
}

}  // namespace quatro
