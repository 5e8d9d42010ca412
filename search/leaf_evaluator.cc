#include "search/leaf_evaluator.h"

#include <algorithm>

#include "engine/movegen.h"
#include "eval/drawn_material.h"
#include "search/score.h"
#include "search/tablebase/guide.h"

namespace quatro {

std::optional<Shares> SharesIfWon(const Position& position, int ply) {
  if (position.is_won()) return WonShares(position.winners(), ply);
  if (IsMated(position)) return WonShares(SeatSet::All() - position.SideOf(position.turn()), ply);
  return std::nullopt;
}

int NoProgressFade(const Position& position, int lead, const Tunables& tunables) {
  const int quiet_rounds =
      std::min(position.quiet_count() / position.alive().size(), kQuietMovesEach);
  // Of a huge lead, one round's fading would outweigh a step towards the checkmate.
  const int most = ScaleIn(position, tunables.most_faded);
  return std::clamp(lead, -most, most) * quiet_rounds / (2 * kQuietMovesEach);
}

Strengths LeafEvaluator::Evaluate(const Position& position) {
  const Strengths strengths = evaluator_.Evaluate(position);
  if (IsDrawnMaterial(position)) return {};
  return guide_ != nullptr ? Guided(*guide_, position, strengths) : strengths;
}

}  // namespace quatro
