#include "play/stats/ratings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <optional>

namespace quatro {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

constexpr double kEloPerLogStrength = 400 / std::numbers::ln10;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

double Dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

PerSeat<double> ExpectedShares(const Seating& seating, std::span<const double> elo) {
  PerSeat<double> shares{};
  for (const Seat seat : kSeats) shares[seat] = std::exp(elo[seating[seat]] / kEloPerLogStrength);
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= total;
  return shares;
}

// How ExpectedPoints() changes with each rating. Only differences of ratings matter, which leaves
// that matrix singular; adding 1 throughout picks the solutions that sum to 0.
Matrix Slopes(std::span<const Seating> seatings, std::span<const double> elo) {
  Matrix slopes(elo.size(), Vector(elo.size(), 1));
  for (const Seating& seating : seatings) {
    const PerSeat<double> shares = ExpectedShares(seating, elo);
    for (const Seat a : kSeats) {
      for (const Seat b : kSeats) {
        slopes[seating[a]][seating[b]] +=
            shares[a] * ((a == b ? 1 : 0) - shares[b]) / kEloPerLogStrength;
      }
    }
  }
  return slopes;
}

// Gauss-Jordan elimination, which for a positive definite matrix needs no pivoting.
Vector Solve(Matrix matrix, Vector right) {
  for (size_t pivot = 0; pivot < right.size(); ++pivot) {
    for (size_t row = 0; row < right.size(); ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (size_t column = pivot; column < right.size(); ++column) {
        matrix[row][column] -= factor * matrix[pivot][column];
      }
      right[row] -= factor * right[pivot];
    }
  }
  for (size_t row = 0; row < right.size(); ++row) right[row] /= matrix[row][row];
  return right;
}

// Newton's method. Gives nothing if the ratings run off, as when some engines took every point.
std::optional<Vector> Fit(std::span<const Seating> seatings, const Points& points) {
  constexpr int kMostSteps = 20;
  constexpr double kLongestStep = 200;
  constexpr double kPrecision = 1e-4;
  Vector elo(points.size());
  for (int count = 0; count < kMostSteps; ++count) {
    Vector excess = ExpectedPoints(seatings, elo);
    for (size_t i = 0; i < elo.size(); ++i) excess[i] = points[i] - excess[i];
    const Vector step = Solve(Slopes(seatings, elo), excess);
    const double length = std::sqrt(Dot(step, step));
    if (length < kPrecision) return elo;
    for (size_t i = 0; i < elo.size(); ++i)
      elo[i] += step[i] * std::min(1.0, kLongestStep / length);
  }
  return std::nullopt;
}

// The fit if one more game had been drawn, which exists whatever the points.
Vector FitWithDraw(std::span<const Seating> seatings, Points mean, size_t round_count) {
  const Vector level(mean.size());
  const Points drawn = ExpectedPoints(seatings, level);
  const double weight = 1 / static_cast<double>(round_count * seatings.size() + 1);
  for (size_t i = 0; i < mean.size(); ++i) mean[i] = std::lerp(mean[i], drawn[i], weight);
  return Fit(seatings, mean).value_or(level);
}

// The 97.5th percentile of Student's t: a table, and then the Cornish-Fisher expansion.
double StudentQuantile(size_t degrees) {
  constexpr std::array<double, 6> kFirst = {kInfinity, 12.706, 4.303, 3.182, 2.776, 2.571};
  if (degrees < kFirst.size()) return kFirst[degrees];
  const double inverse = 1 / static_cast<double>(degrees);
  return 1.95996 + inverse * (2.37227 + inverse * (2.8225 + inverse * 2.5558));
}

// The variance of Dot(weights, round) between equal engines, in decisive and independent games. One
// such round joins every sample, so that a few rounds that agree do not pass for certainty.
double PriorVariance(std::span<const Seating> seatings, std::span<const double> weights) {
  double variance = 0;
  for (const Seating& seating : seatings) {
    double mean = 0;
    for (const int engine : seating) mean += weights[engine] / kSeatCount;
    for (const int engine : seating) variance += std::pow(weights[engine] - mean, 2) / kSeatCount;
  }
  return variance;
}

// Half the 95% interval of the mean of Dot(weights, round).
double Margin(std::span<const Seating> seatings, std::span<const Points> rounds, const Points& mean,
              const Vector& weights) {
  double squares = PriorVariance(seatings, weights);
  const double centre = Dot(weights, mean);
  for (const Points& round : rounds) squares += std::pow(Dot(weights, round) - centre, 2);
  return StudentQuantile(rounds.size() - 1) * std::sqrt(squares) /
         static_cast<double>(rounds.size());
}

// +1 if the engine won every game that it sat in, -1 if it won nothing, and otherwise 0.
int Extreme(std::span<const Seating> seatings, int engine, double points) {
  constexpr double kRounding = 1e-9;
  const auto games = std::count_if(seatings.begin(), seatings.end(), [&](const Seating& seating) {
    return std::find(seating.begin(), seating.end(), engine) != seating.end();
  });
  if (points > static_cast<double>(games) - kRounding) return 1;
  return points < kRounding ? -1 : 0;
}

}  // namespace

void AddGame(Points& points, const Seating& seating, const PerSeat<double>& scores) {
  const double total = std::accumulate(scores.begin(), scores.end(), 0.0);
  for (const Seat seat : kSeats) points[seating[seat]] += scores[seat] / total;
}

Points ExpectedPoints(std::span<const Seating> seatings, std::span<const double> elo) {
  Points points(elo.size());
  for (const Seating& seating : seatings) AddGame(points, seating, ExpectedShares(seating, elo));
  return points;
}

std::vector<Rating> EstimateRatings(std::span<const Seating> seatings,
                                    std::span<const Points> rounds) {
  if (rounds.empty()) return {};
  const int engine_count = static_cast<int>(rounds.front().size());
  Points mean(engine_count);
  for (const Points& round : rounds) {
    for (int i = 0; i < engine_count; ++i) mean[i] += round[i] / static_cast<double>(rounds.size());
  }
  const std::optional<Vector> fit = Fit(seatings, mean);
  const Vector elo = fit ? *fit : FitWithDraw(seatings, mean, rounds.size());
  const Matrix slopes = Slopes(seatings, elo);

  std::vector<Rating> ratings;
  for (int engine = 0; engine < engine_count; ++engine) {
    if (const int sign = Extreme(seatings, engine, mean[engine]); sign != 0) {
      ratings.push_back({sign * kInfinity, kInfinity});
      continue;
    }
    Vector contrast(engine_count, -1.0 / (engine_count - 1));
    contrast[engine] = 1;
    // To first order, the rating moves by these weights times the mean points.
    const Vector weights = Solve(slopes, contrast);
    ratings.push_back({Dot(contrast, elo), Margin(seatings, rounds, mean, weights)});
  }
  return ratings;
}

}  // namespace quatro
