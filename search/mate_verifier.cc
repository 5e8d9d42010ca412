#include "search/mate_verifier.h"

#include <algorithm>
#include <cstdlib>

namespace quatro {

Finding WinningFinding(const Proof& proof, const RootMove& searched) {
  return {.root_move = {.line = proof.line,
                        .score = WinAt(static_cast<int>(proof.line.size())),
                        .depth = searched.depth,
                        .selective_depth = searched.selective_depth},
          .mate = proof.rounds};
}

Finding KnockoutFinding(const Job& job, const Proof& proof, const RootMove& searched) {
  Game line = job.game;
  for (const Move move : proof.line) line.Play(move);
  Finding finding = WinningFinding(proof, searched);
  finding.knockout = proof.rounds;
  // With one enemy left, or where the first loss ends the game, the knockout is a mate.
  const Position& root = job.game.position();
  if (!root.rules().settles || (root.alive() - root.SideOf(root.turn())).size() == 1)
    return finding;
  finding.mate = std::nullopt;
  if (const Position& end = line.position(); !end.is_won()) {
    finding.root_move.score =
        ToScore(end, job.evaluator.Evaluate(end), job.evaluator.scale(), root.turn());
  }
  return finding;
}

Finding MateVerifier::Verify(const RootMove& found, bool is_best, bool may_swap) {
  if (may_swap && best_win_ && best_win_->root_move.score >= found.score) {
    best_win_->root_move.depth = std::max(best_win_->root_move.depth, found.depth);
    return *best_win_;
  }
  if (is_best && doom_) return {found, doom_};
  if (!IsDecided(found.score)) return {found};
  const Move move = found.move();
  const int rounds = ClaimedRounds(found);

  if (IsLoss(found.score)) {
    const std::span<const Move> tried = is_best ? choices_ : std::span(&move, 1);
    const std::optional<Proof> proof =
        prover_.Prove({Goal::kMated, 1, rounds, tried, found.line, Allowance()});
    if (!proof) return {found};
    if (is_best) doom_ = -proof->rounds;
    return {found, -proof->rounds};
  }

  std::optional<Proof> proof =
      prover_.Prove({Goal::kMate, rounds, rounds, {&move, 1}, found.line, Allowance()});
  if (!proof) return may_swap && best_win_ ? *best_win_ : Finding{found};
  const std::span<const Move> tried = may_swap ? choices_ : std::span(&move, 1);
  if (auto quicker = prover_.Prove({Goal::kMate, 1, rounds - 1, tried, found.line, Allowance()})) {
    proof = quicker;
  }
  Finding finding = WinningFinding(*proof, found);
  finding.root_move.score = std::max(finding.root_move.score, found.score);
  if (may_swap) best_win_ = finding;
  return finding;
}

// A line can stop short of the end that its score tells of; then the players left go on in turn.
int MateVerifier::ClaimedRounds(const RootMove& found) const {
  const int plies = kWinScore - std::abs(found.score);
  Position position = root_;
  int seats = 0;
  for (int ply = 0; ply < plies - 1 && !position.is_won(); ++ply) {
    const Seat mover = position.turn();
    if (ply < std::ssize(found.line)) {
      position.Follow(Position(position), found.line[ply]);
    } else {
      position.Pass();
    }
    seats += 1 + SeatsBetween(mover + 1, position.turn());
  }
  return seats / kSeatCount + 1;
}

int64_t MateVerifier::Allowance() const {
  return hurried_ ? 3'000 + meter_.nodes() / 2 : std::max<int64_t>(500'000, meter_.nodes() / 2);
}

}  // namespace quatro
