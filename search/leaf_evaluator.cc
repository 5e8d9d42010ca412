#include "search/leaf_evaluator.h"

#include <algorithm>

#include "engine/movegen.h"
#include "eval/drawn_material.h"
#include "search/resignation.h"
#include "search/score.h"
#include "search/tablebase/guide.h"

namespace quatro {

std::optional<Shares> SharesIfWon(const Position& position, int ply) {
  if (position.rules().scores_points) {
    if (position.is_won()) return position.Result().Split(kShareTotal);
    const std::optional<Shares> resigned = SharesByResigning(position);
    const bool is_claim = resigned && (*resigned)[position.turn()] == MostShare(position.variant());
    return is_claim ? resigned : std::nullopt;
  }
  if (position.is_won()) return WonShares(position.winners(), ply);
  if (IsMated(position)) return WonShares(SeatSet::All() - position.SideOf(position.turn()), ply);
  return std::nullopt;
}

Shares Blend(Shares shares, const Shares& other, int percent) {
  int left = kShareTotal;
  for (const Seat seat : kSeats) {
    shares[seat] += (other[seat] - shares[seat]) * percent / 100;
    left -= shares[seat];
  }
  *std::ranges::max_element(shares) += left;
  return shares;
}

Shares FadedShares(const Position& position, Strengths strengths, int scale,
                   const Tunables& tunables) {
  if (position.rules().scores_points) {
    // A draw pays by the points, so it may suit the leader.
    const int rounds = std::min(position.quiet_count() / position.live().size(), kQuietMovesEach);
    const int percent = 100 * rounds * rounds / (kQuietMovesEach * kQuietMovesEach);
    const Shares shares = ToShares(position, strengths, scale);
    return percent > 0 ? Blend(shares, DrawnShares(position), percent) : shares;
  }
  int least = strengths[position.turn()];
  for (const Seat seat : position.alive()) least = std::min(least, strengths[seat]);
  for (const Seat seat : position.alive()) {
    strengths[seat] -= NoProgressFade(position, strengths[seat] - least, tunables);
  }
  return ToShares(position, strengths, scale);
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
