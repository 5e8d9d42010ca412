#include "tuning/train/loss.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "eval/weights.h"

namespace quatro {
namespace {

PerSide<double> Softmax(const PerSide<double>& strengths, SeatSet sides, double inverse_scale) {
  double greatest = strengths[*sides];
  for (const Seat side : sides) greatest = std::max(greatest, strengths[side]);
  PerSide<double> shares{};
  double total = 0;
  for (const Seat side : sides) {
    total += shares[side] = std::exp((strengths[side] - greatest) * inverse_scale);
  }
  for (double& share : shares) share /= total;
  return shares;
}

// Newton's step for the inverse of the scale.
double ScaleStep(const Predictor& strengths_of, std::span<const PackedGame> games, Aim aim,
                 double inverse_scale) {
  double slope = 0;
  double curvature = std::numeric_limits<double>::min();
  for (const PackedGame& game : games) {
    const SideValues strengths = strengths_of(game);
    for (size_t i = 0; i < strengths.size(); ++i) {
      const SeatSet sides = game.samples[i].sides;
      const PerSide<double> shares = Softmax(strengths[i], sides, inverse_scale);
      double mean = 0;
      for (const Seat side : sides) mean += shares[side] * strengths[i][side];
      for (const Seat side : sides) {
        const double lead = strengths[i][side] - mean;
        slope -= Wanted(game, i, aim)[side] * lead;
        curvature += shares[side] * lead * lead;
      }
    }
  }
  return -slope / curvature;
}

}  // namespace

SideValues SharesOf(SideValues strengths, const PackedGame& game, double scale) {
  for (size_t i = 0; i < strengths.size(); ++i) {
    strengths[i] = Softmax(strengths[i], game.samples[i].sides, 1 / scale);
  }
  return strengths;
}

double CrossEntropy(const SideValues& shares, const PackedGame& game, Aim aim) {
  double loss = 0;
  for (size_t i = 0; i < shares.size(); ++i) {
    for (const Seat side : game.samples[i].sides) {
      const double share = std::max(shares[i][side], std::numeric_limits<double>::min());
      loss -= Wanted(game, i, aim)[side] * std::log(share);
    }
  }
  return loss;
}

double BestScale(const Predictor& strengths_of, std::span<const PackedGame> games, Aim aim) {
  constexpr int kMostSteps = 30;
  constexpr double kCloseEnough = 1e-3;
  constexpr double kFlattest = 1.0 / Weights::kLargest;
  // The loss curves most at the flat end, so steps from there do not overshoot.
  double inverse = kFlattest;
  for (int step = 0; step < kMostSteps; ++step) {
    const double last = inverse;
    inverse = std::clamp(last + ScaleStep(strengths_of, games, aim, last), kFlattest, 1.0);
    if (std::abs(inverse - last) < kCloseEnough * last) break;
  }
  return 1 / inverse;
}

}  // namespace quatro
