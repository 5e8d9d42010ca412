#include "tuning/train/loss.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "eval/features.h"
#include "eval/weights.h"

namespace quatro {
namespace {

constexpr double kLeastPredicted = 1e-9;
constexpr double kPairs = 6;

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

// Calls `visit(a, b, chance)` for each pair, with the chance that the first finishes above the
// other.
template <typename Visit>
void ForEachPair(const PerSide<double>& strengths, const Sample& sample, double inverse_scale,
                 Visit visit) {
  for (const Seat a : kSeats) {
    for (Seat b = a + 1; b < kSeatCount; ++b) {
      const int above = sample.outscored[a].contains(b) ? 1 : 0;
      const int below = sample.outscored[b].contains(a) ? 1 : 0;
      visit(a, b,
            above + below > 0 ? static_cast<double>(above) / (above + below)
                              : 1 / (1 + std::exp((strengths[b] - strengths[a]) * inverse_scale)));
    }
  }
}

PerSide<double> ByPlaces(const PerSide<double>& strengths, const Sample& sample,
                         double inverse_scale) {
  PerSide<double> shares{};
  ForEachPair(strengths, sample, inverse_scale, [&](Seat a, Seat b, double chance) {
    shares[a] += chance / kPairs;
    shares[b] += (1 - chance) / kPairs;
  });
  return shares;
}

double LeadOfFirst(const PerSide<double>& strengths, const Sample& duel) {
  return strengths[*duel.sides] - strengths[duel.sides.After(*duel.sides)];
}

double SquaredError(const SideValues& shares, const PackedGame& game, Aim aim) {
  double error = 0;
  for (size_t i = 0; i < shares.size(); ++i) {
    for (const Seat side : game.samples[i].sides) {
      const double gap = shares[i][side] - Wanted(game, i, aim)[side];
      error += gap * gap;
    }
  }
  return error;
}

}  // namespace

SideValues SharesOf(SideValues strengths, const PackedGame& game, double scale) {
  for (size_t i = 0; i < strengths.size(); ++i) {
    const Sample& sample = game.samples[i];
    if (game.is_duel) {
      const double lead = LeadOfFirst(strengths[i], sample);
      strengths[i][*sample.sides] += DuelLead(lead, scale) - lead;
    }
    strengths[i] = game.is_by_places ? ByPlaces(strengths[i], sample, 1 / scale)
                                     : Softmax(strengths[i], sample.sides, 1 / scale);
  }
  return strengths;
}

double CrossEntropy(const SideValues& shares, const PackedGame& game, Aim aim) {
  double loss = 0;
  for (size_t i = 0; i < shares.size(); ++i) {
    for (const Seat side : game.samples[i].sides) {
      loss -= Wanted(game, i, aim)[side] * std::log(std::max(shares[i][side], kLeastPredicted));
    }
  }
  return loss;
}

SideValues SlopesOf(const SideValues& strengths, const SideValues& shares, const PackedGame& game) {
  SideValues slopes(shares.size());
  for (size_t i = 0; i < shares.size(); ++i) {
    const Sample& sample = game.samples[i];
    if (!game.is_by_places) {
      const double bend = game.is_duel ? DuelSlope(LeadOfFirst(strengths[i], sample)) : 1;
      for (const Seat side : sample.sides) {
        slopes[i][side] = bend * (shares[i][side] - sample.target[side]);
      }
      continue;
    }
    const auto pull = [&](Seat seat) {
      return sample.target[seat] / std::max(shares[i][seat], kLeastPredicted);
    };
    ForEachPair(strengths[i], sample, 1, [&](Seat a, Seat b, double chance) {
      if (sample.outscored[a].contains(b)) return;
      const double slope = (pull(b) - pull(a)) * chance * (1 - chance) / kPairs;
      slopes[i][a] += slope;
      slopes[i][b] -= slope;
    });
  }
  return slopes;
}

// A golden-section search, over the scale's logarithm.
double BestScale(const Predictor& strengths_of, std::span<const PackedGame> games, Aim aim) {
  constexpr double kCloseEnough = 2e-3;
  std::vector<SideValues> strengths;
  for (const PackedGame& game : games) strengths.push_back(strengths_of(game));
  const auto loss_at = [&](double logarithm) {
    double loss = 0;
    for (size_t i = 0; i < games.size(); ++i) {
      loss += SquaredError(SharesOf(strengths[i], games[i], std::exp(logarithm)), games[i], aim);
    }
    return loss;
  };
  // The best so far lies between the ends, nearer to the first.
  double near_end = std::log(Weights::kLargest);
  double far_end = 0;
  double best = std::lerp(far_end, near_end, 1 / std::numbers::phi);
  for (double least = loss_at(best); std::abs(far_end - near_end) > kCloseEnough;) {
    const double next = std::lerp(near_end, far_end, 1 / std::numbers::phi);
    if (const double loss = loss_at(next); loss < least) {
      near_end = std::exchange(best, next);
      least = loss;
    } else {
      far_end = std::exchange(near_end, next);
    }
  }
  return std::exp(best);
}

}  // namespace quatro
