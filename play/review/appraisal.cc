#include "play/review/appraisal.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "records/notation.h"

namespace quatro {
namespace {

// How many centipawns multiply a side's odds by e, where an engine leaves us to guess.
constexpr double kCentipawnsPerLogOdds = 400;

// Whatever rounding leaves over goes to the largest share, so that they sum to 1000.
Thousandths InThousandths(const PerSeat<double>& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Thousandths shares{};
  for (const Seat seat : kSeats) shares[seat] = std::lround(1000 * weights[seat] / total);
  *std::ranges::max_element(shares) += 1000 - std::accumulate(shares.begin(), shares.end(), 0);
  return shares;
}

Thousandths EstimateShares(const Game& game, const EngineInfo& info) {
  constexpr double kCertain = 20;
  const double log_odds = info.mate ? std::copysign(kCertain, *info.mate > 0 ? 1 : -1)
                                    : info.centipawns.value_or(0) / kCentipawnsPerLogOdds;
  PerSeat<double> weights = game.Scores();
  for (const Seat seat : SideOf(game.variant(), game.turn())) {
    weights[seat] *= std::exp(std::clamp(log_odds, -kCertain, kCertain));
  }
  return InThousandths(weights);
}

}  // namespace

Appraisal Appraise(const Game& game, const EngineInfo& info) {
  Appraisal appraisal = {.depth = info.depth.value_or(0),
                         .centipawns = info.centipawns,
                         .mate = info.mate,
                         .shares = info.shares ? *info.shares : EstimateShares(game, info)};
  for (int& share : appraisal.shares) share = std::clamp(share, 0, 1000);
  Game ahead = game;
  for (const std::string& text : info.pv) {
    const absl::StatusOr<Move> move = ahead.ParseMove(text);
    if (!move.ok()) break;
    appraisal.line.push_back(*move);
    ahead.Play(*move);
  }
  return appraisal;
}

Thousandths FinalShares(const Game& game) { return InThousandths(game.Scores()); }

OptionSetting ShowShares() { return {"UCI_ShowShares", "true"}; }

std::vector<std::string> DescribeLine(Game game, std::span<const Move> line) {
  std::vector<std::string> texts;
  for (const Move move : line) texts.push_back(PlayAndDescribe(game, move));
  return texts;
}

}  // namespace quatro
