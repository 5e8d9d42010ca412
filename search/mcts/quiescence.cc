#include "search/mcts/quiescence.h"

#include <algorithm>

#include "engine/movegen.h"
#include "eval/worth.h"
#include "search/ordering/checks.h"
#include "search/ordering/threats.h"

namespace quatro {

std::optional<Shares> Quiescence::Outcome() const {
  const Position& position = path_.position();
  if (const std::optional<Shares> won = SharesIfWon(position, 0)) return won;
  if (path_.IsAsGoodAsDrawn()) return DrawnShares(position);
  return std::nullopt;
}

Shares Quiescence::Estimate() {
  const Position& position = path_.position();
  meter_.Count();
  return FadedShares(position, thread_.evaluator.Evaluate(position), context_.weights.scale,
                     context_.options.tunables);
}

Shares Quiescence::Quiesce(const Shares& stand_pat, int plies_left) {
  const Move move = plies_left > 0 && !path_.is_full() ? BestTacticalMove() : Move::None();
  if (!move) return stand_pat;
  const Seat mover = path_.position().turn();
  path_.Push(move);
  std::optional<Shares> after = Outcome();
  if (!after) after = Quiesce(Estimate(), plies_left - 1);
  path_.Pop();
  return (*after)[mover] > stand_pat[mover] ? *after : stand_pat;
}

// A checkmate, or else the capture that wins most.
Move Quiescence::BestTacticalMove() const {
  const Position& position = path_.position();
  const Seat mover = position.turn();
  if (position.ZombieIsToMove()) return Move::None();
  const AttackMap& map = thread_.evaluator.Map(position);
  const SeatSet enemies = position.alive() - position.SideOf(mover);
  const bool enemy_in_check = !(position.in_check() & enemies).empty();
  bool may_mate = enemy_in_check;
  for (const Seat enemy : enemies) may_mate = may_mate || map.flights(enemy).size() <= 3;

  const CheckSquares checks(position);
  Bitboard targets = enemy_in_check ? position.rules().board : position.enemies(mover);
  if (may_mate) targets |= checks.Within(map.coverage(mover));
  const Bitboard uncovering = may_mate ? checks.open_lines() : Bitboard();
  std::optional<Threats> threats;
  Move best = Move::None();
  int most = context_.options.tunables.leaf_least_gain - 1;
  for (const Move move : MoveList(position)) {
    if (!targets.contains(move.to()) && !move.is_promotion() && !uncovering.contains(move.from()))
      continue;
    if (may_mate && (enemy_in_check || checks.MayCheck(move)) &&
        Eliminates(position, move, position.alive())) {
      return move;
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
