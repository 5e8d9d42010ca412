#include "play/review/engine_review.h"

#include <algorithm>

#include "base/refusal.h"
#include "base/status_macros.h"

namespace quatro {
namespace {

absl::StatusOr<Appraisal> Ask(EngineKeeper& engine, const Game& game, const Limits& limits,
                              const std::stop_token& stop) {
  const absl::StatusOr<Advice> advice =
      engine.Consult(game, {.go = {.limits = limits}, .wishes = AnalysisWishes(1)}, stop);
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
  Appraisal appraisal = {
      .depth = info.depth.value_or(0),
      .centipawns = info.centipawns,
      .mate = info.mate,
      .shares = info.shares ? *info.shares
                            : EstimateShares(game, info.mate, info.centipawns.value_or(0))};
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

std::vector<OptionSetting> AnalysisWishes(int line_count) {
  return {ShowShares(), {"UCI_AnalyseMode", "true"}, {"MultiPV", std::to_string(line_count)}};
}

Appraiser AppraiserOf(EngineKeeper& engine, const std::stop_token& stop) {
  engine.Forget();
  return [&engine, stop](const Game& game, const Query& query) {
    if (query.is_afresh) engine.Forget();
    return Ask(engine, game, query.limits, stop);
  };
}

}  // namespace quatro
