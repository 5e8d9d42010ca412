#include "play/review/engine_review.h"

#include <algorithm>
#include <cmath>

#include "base/refusal.h"
#include "base/status_macros.h"

namespace quatro {
namespace {

// How many centipawns multiply a side's odds by e, where an engine leaves us to guess.
constexpr double kCentipawnsPerLogOdds = 400;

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

absl::StatusOr<Appraisal> Ask(EngineKeeper& engine, const Game& game, const Limits& limits,
                              const std::stop_token& stop) {
  // In analysis mode an engine judges moves by their worth, not by its style of play.
  const absl::StatusOr<Advice> advice = engine.Consult(
      game, {.go = {.limits = limits}, .wishes = {ShowShares(), {"UCI_AnalyseMode", "true"}}},
      stop);
  if (stop.stop_requested()) return absl::CancelledError("the review was cancelled");
  RETURN_IF_ERROR(advice.status());
  if (!advice->info.has_score()) return Refusal("%s gives no score", engine.name());
  if (!limits.root_moves.empty() && std::ranges::count(limits.root_moves, advice->move) == 0) {
    return Refusal("%s ignores `searchmoves`, which a review needs", engine.name());
  }
  Appraisal appraisal = Appraise(game, advice->info);
  if (appraisal.line.empty() || appraisal.line.front() != advice->move) {
    appraisal.line = {advice->move};
  }
  return appraisal;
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

OptionSetting ShowShares() { return {"UCI_ShowShares", "true"}; }

absl::Status ReviewGame(const GameRecord& record, EngineKeeper& engine, const Limits& limits,
                        const ReviewCallback& report, const std::stop_token& stop) {
  engine.Forget();
  const auto ask = [&](const Game& game, const Limits& own) {
    return Ask(engine, game, own, stop);
  };
  return ReviewGame(record, ask, limits, report);
}

}  // namespace quatro
