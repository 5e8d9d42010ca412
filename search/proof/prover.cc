#include "search/proof/prover.h"

#include <algorithm>
#include <bit>
#include <functional>

#include "absl/container/inlined_vector.h"
#include "engine/board/geometry.h"
#include "engine/movegen.h"
#include "eval/worth.h"
#include "search/ordering/ranked_move.h"

namespace quatro {

std::optional<Proof> Prover::Prove(const Question& question) {
  const SeatSet own_side = position().SideOf(position().turn());
  goal_ = question.goal;
  attackers_ = goal_ == Goal::kMated ? SeatSet::All() - own_side : own_side;
  last_node_ = meter_.nodes() + std::min(question.node_limit, INT64_MAX - meter_.nodes());
  const auto slots = static_cast<size_t>(std::clamp<int64_t>(question.node_limit / 8, 1, 1 << 19));
  failures_.assign(std::bit_floor(slots), {});
  killers_ = {};
  for (size_t ply = 0; ply < question.hint.size(); ++ply) killers_[ply][0] = question.hint[ply];

  const int most_rounds = std::min(question.most_rounds, (kMaxPly - 1) / position().alive().size());
  for (int rounds = question.least_rounds; rounds <= most_rounds && !out_of_nodes(); ++rounds) {
    if (SearchMoves(question.first_moves, rounds * kSeatCount)) {
      return Proof{rounds, {lines_.at(0).begin(), lines_.at(0).end()}};
    }
  }
  has_disproved_ = most_rounds == question.most_rounds && !out_of_nodes();
  return std::nullopt;
}

bool Prover::ForcesAfter(Move move, int seats_left) {
  const Seat mover = position().turn();
  const SeatSet defenders = position().alive() - attackers_;
  meter_.Count();
  path_.Push(move);
  lines_.Clear(path_.ply());

  bool forces = false;
  const SeatSet surviving = position().alive() - attackers_;
  if (goal_ == Goal::kKnockout && attackers_.contains(mover) && surviving != defenders) {
    forces = true;
  } else if (position().is_won() && position().rules().scores_points) {
    forces = goal_ == Goal::kMate && position().winners() == attackers_;
  } else if (position().is_won() || surviving.empty()) {
    forces = surviving.empty() || !(position().winners() & attackers_).empty();
  } else if (IsMated(position())) {
    forces = !attackers_.contains(position().turn());
  } else {
    forces = Forces(seats_left - 1 - SeatsBetween(mover + 1, position().turn()));
  }
  path_.Pop();
  return forces;
}

// The last player of a side is never put out by its own move, so an attacker must move again.
bool Prover::HasMoveLeft(int seats_left) const {
  const SeatSet attackers = attackers_ & position().alive();
  const Seat turn = position().turn();
  return !attackers.empty() && SeatsBetween(turn, attackers.After((turn + 3) % 4)) < seats_left;
}

bool Prover::Forces(int seats_left) {
  if (!HasMoveLeft(seats_left)) return false;
  if (path_.IsDrawn()) {
    ++draws_met_;
    return false;
  }
  Failure& failure = failures_[path_.key() & (failures_.size() - 1)];
  if (failure.key == path_.key() && failure.seats_left >= seats_left) return false;

  const MoveList moves(position());
  const int64_t draws_before = draws_met_;
  if (!moves.empty() && SearchMoves({moves.begin(), moves.end()}, seats_left)) return true;
  if (draws_met_ == draws_before) failure = {path_.key(), seats_left};
  return false;
}

// Checks and captures settle most nodes, for attackers and defenders alike.
int Prover::OrderingScore(Move move) {
  const auto& killers = killers_[path_.ply()];
  if (move == killers[0]) return 30'000;
  if (move == killers[1]) return 29'000;
  const Piece piece = position().at(move.from());
  int score = RoughWorth(position().at(move.to())) + (piece.kind() == kKing ? 50 : 0);
  if (move.is_promotion()) score += RoughWorth(move.promotion());
  for (const Seat enemy : position().alive() - position().SideOf(position().turn())) {
    if (Relate(move.to(), position().king(enemy)).has(WaysOf(piece))) score += 500;
  }
  return score;
}

// An attacker needs one move that forces the goal, and a defender one that escapes it.
bool Prover::SearchMoves(std::span<const Move> moves, int seats_left) {
  const int ply = path_.ply();
  const bool attacking = attackers_.contains(position().turn());
  absl::InlinedVector<RankedMove, 128> ranked;
  for (const Move move : moves) ranked.push_back(Ranked(move, OrderingScore(move)));
  std::sort(ranked.begin(), ranked.end(), std::greater<>());

  lines_.Clear(ply);
  for (const RankedMove entry : ranked) {
    const Move move = MoveOf(entry);
    const bool forces = ForcesAfter(move, seats_left);
    if (out_of_nodes()) return false;
    // The line shows the defence that lasts longest.
    if (forces && lines_.at(ply + 1).size() >= lines_.at(ply).size()) lines_.Extend(ply, move);
    if (forces != attacking) continue;
    if (killers_[ply][0] != move) killers_[ply] = {move, killers_[ply][0]};
    return forces;
  }
  return !attacking;
}

}  // namespace quatro
