#include "search/bestfirst/leaf.h"

#include <algorithm>

#include "engine/movegen.h"
#include "eval/worth.h"
#include "search/ordering/checks.h"
#include "search/ordering/threats.h"

namespace quatro {

std::optional<Shares> LeafJudge::Outcome() const {
  const Position& position = path_.position();
  if (position.is_won()) return WonShares(position.winners(), 0);
  if (IsMated(position)) return WonShares(SeatSet::All() - position.SideOf(position.turn()), 0);
  if (path_.IsAsGoodAsDrawn()) return DrawnShares(position);
  return std::nullopt;
}

// A lead counts for less as the no-progress limit nears, so whoever has it keeps things moving.
Shares LeafJudge::Estimate() {
  const Position& position = path_.position();
  meter_.Count();
  Strengths strengths = workspace_.Estimate(position);
  const int quiet_rounds = position.quiet_count() / position.alive().size();
  for (int& strength : strengths) strength -= strength * quiet_rounds / (2 * kQuietMovesEach);
  return ToShares(position, strengths, job_.weights.scale);
}

Shares LeafJudge::Quiesce(const Shares& standing, int strikes_left) {
  const Move strike = strikes_left > 0 && !path_.is_full() ? FindStrike() : Move::None();
  if (!strike) return standing;
  const Seat mover = path_.position().turn();
  path_.Push(strike);
  std::optional<Shares> after = Outcome();
  if (!after) after = Quiesce(Estimate(), strikes_left - 1);
  path_.Pop();
  return (*after)[mover] > standing[mover] ? *after : standing;
}

// A mate, or else the capture that wins most.
Move LeafJudge::FindStrike() const {
  const Position& position = path_.position();
  const AttackMap& map = workspace_.evaluator.Map(position);
  const Seat mover = position.turn();
  const SeatSet enemies = position.alive() - position.SideOf(mover);
  const bool enemy_in_check = !(position.in_check() & enemies).empty();
  bool may_mate = enemy_in_check;
  for (const Seat enemy : enemies) may_mate = may_mate || map.flights(enemy).size() <= 3;

  const CheckSquares checks(position);
  Bitboard targets = enemy_in_check ? position.rules().board : position.enemies(mover);
  if (may_mate) targets |= checks.Within(map.coverage(mover));
  std::optional<Threats> threats;
  Move best = Move::None();
  int most = job_.options.tunables.leaf_least_gain - 1;
  Position next;
  for (const Move move : MoveList(position)) {
    if (!targets.contains(move.to()) && !move.is_promotion()) continue;
    if (may_mate && (enemy_in_check || checks.IsCheck(move))) {
      next.MakeMove(position, move);
      if (next.alive() != position.alive() || IsMated(next)) return move;
    }
    if (!IsNoisy(position, move) || ImmediateGain(position, move) <= most) continue;
    if (!threats) threats.emplace(map, mover);
    if (const int gain = threats->Exchange(position, move); gain > most) {
      most = gain;
      best = move;
    }
  }
  return best;
}

}  // namespace quatro
