#include "tuning/worth/odds_regression.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include "eval/worth.h"

namespace quatro {
namespace {

// A multinomial logit: a side's odds are exp(the worth of its pieces).
struct LogitSums {
  LogitSums(std::span<const OddsGame> games, const Eigen::VectorXd& worths) {
    for (const OddsGame& game : games) {
      Eigen::MatrixXd pieces(kKindCount, game.sides);
      for (int side = 0; side < game.sides; ++side) {
        for (int kind = 0; kind < kKindCount; ++kind) {
          pieces(kind, side) = game.pieces[side][kind] - game.pieces[0][kind];
        }
      }
      Eigen::VectorXd shares = (pieces.transpose() * worths).array().exp();
      shares /= shares.sum();
      const Eigen::VectorXd mean = pieces * shares;
      const Eigen::VectorXd own =
          pieces * Eigen::VectorXd::Map(game.scores.data(), game.sides) - mean;
      slope += own;
      spread += own * own.transpose();
      curvature += pieces * shares.asDiagonal() * pieces.transpose() - mean * mean.transpose();
    }
  }

  Eigen::VectorXd slope = Eigen::VectorXd::Zero(kKindCount);
  Eigen::MatrixXd spread = Eigen::MatrixXd::Zero(kKindCount, kKindCount);
  Eigen::MatrixXd curvature = Eigen::MatrixXd::Zero(kKindCount, kKindCount);
};

}  // namespace

OddsGame OddsGame::Of(const Position& start, const PerSeat<float>& result) {
  OddsGame game = {.sides = HasTeams(start.variant()) ? 2 : kSeatCount};
  const double total = double{result[0]} + result[1] + result[2] + result[3];
  for (const Seat seat : kSeats) game.scores[seat % game.sides] += result[seat] / total;
  start.pieces().ForEach([&](Square square) {
    ++game.pieces[start.at(square).owner() % game.sides][start.at(square).kind()];
  });
  return game;
}

std::array<Estimate, kKindCount> RegressWorths(std::span<const OddsGame> games) {
  constexpr int kNewtonSteps = 8;
  Eigen::VectorXd worths = Eigen::VectorXd::Zero(kKindCount);
  LogitSums sums(games, worths);
  const Eigen::VectorXd seen = sums.curvature.diagonal();
  for (int step = 0; step < kNewtonSteps; ++step) {
    worths += sums.curvature.ldlt().solve(sums.slope);
    sums = LogitSums(games, worths);
  }

  Eigen::VectorXd heavy = Eigen::VectorXd::Zero(kKindCount);
  double heavy_worth = 0;
  for (const Kind kind : kKindsByWorth) {
    if (RoughWorth(kind) < RoughWorth(kRook) || seen[kind] == 0) continue;
    heavy[kind] = 1;
    heavy_worth += RoughWorth(kind);
  }
  const double unit = heavy_worth / heavy.dot(worths);
  std::array<Estimate, kKindCount> estimates;
  for (int kind = 0; kind < kKindCount; ++kind) {
    // The sandwich estimate, for a ratio: the unit is in doubt too.
    Eigen::VectorXd sensitivity = -unit * unit * worths[kind] / heavy_worth * heavy;
    sensitivity[kind] += unit;
    sensitivity = sums.curvature.ldlt().solve(sensitivity).eval();
    estimates[kind] = {seen[kind] > 0 ? unit * worths[kind] : NAN,
                       std::sqrt(sensitivity.dot(sums.spread * sensitivity))};
  }
  return estimates;
}

}  // namespace quatro
