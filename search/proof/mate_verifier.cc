#include "search/proof/mate_verifier.h"

#include <algorithm>
#include <cstdlib>

#include "engine/movegen.h"

namespace quatro {

Finding WinningFinding(const Proof& proof, const RootMove& searched) {
  return {.root_move = {.line = proof.line,
                        .score = WinAt(static_cast<int>(proof.line.size())),
                        .depth = searched.depth,
                        .selective_depth = searched.selective_depth},
          .mate = proof.rounds};
}

Finding KnockoutFinding(const SearchContext& context, const Proof& proof,
                        const RootMove& searched) {
  Game line = context.game;
  for (const Move move : proof.line) line.Play(move);
  Finding finding = WinningFinding(proof, searched);
  finding.knockout = proof.rounds;
  // With one enemy left, or where the first loss ends the game, the knockout is a mate.
  const Position& root = context.game.position();
  const bool is_last = (root.alive() - root.SideOf(root.turn())).size() == 1;
  if (root.rules().first_loss_ends_game || (is_last && !root.rules().scores_points)) return finding;
  finding.mate = std::nullopt;
  const Position& end = line.position();
  if (end.is_won() && end.rules().scores_points) {
    const int share = end.Result().Split(kShareTotal)[root.turn()];
    finding.root_move.score = ScoreOfShare(root, share, context.weights.scale);
  } else if (!end.is_won()) {
    finding.root_move.score =
        ToScore(end, Evaluate(end, context.weights), context.weights.scale, root);
  }
  return finding;
}

Finding MateVerifier::Verify(const RootMove& found, bool is_best, bool may_swap) {
  // With `may_swap`, whatever has been proved for the best line stands until a quicker win does.
  const RootMove claim = ClaimOf(found);
  const uint16_t slot = may_swap ? Move::None().bits() : found.move().bits();
  const auto known = wins_.find(slot);
  if (IsWin(claim.score) && (known == wins_.end() || known->second.root_move.score < claim.score)) {
    if (const std::optional<Finding> win = ProveWin(claim, may_swap)) wins_[slot] = *win;
  }
  if (const auto win = wins_.find(slot); win != wins_.end()) {
    win->second.root_move.depth = std::max(win->second.root_move.depth, found.depth);
    return win->second;
  }

  return VerifyLoss(found, claim, is_best);
}

// A lost line is the prover's, which shows the checkmate; the search's may go on as if rivals
// missed it.
Finding MateVerifier::VerifyLoss(const RootMove& found, const RootMove& claim, bool is_best) {
  const int claimed = IsLoss(claim.score) ? ClaimedRounds(claim) : 0;
  const std::optional<Proof>& of_all = ProveLoss(Move::None(), is_best ? claimed : 0, claim.line);
  if (is_best && !of_all) return {found};
  const std::optional<Proof>& own =
      ProveLoss(found.move(), of_all ? of_all->rounds : claimed, claim.line);
  if (!own) return {found};
  Finding finding = {found, -(is_best ? of_all : own)->rounds};
  finding.root_move.line = own->line;
  return finding;
}

// MCTS has no decided scores. It claims a win or a loss by a line that ends so. Where places go by
// points, a checkmate is neither.
RootMove MateVerifier::ClaimOf(RootMove found) const {
  if (IsDecided(found.score) || !found.shares || root_.rules().scores_points) return found;
  const SeatSet side = root_.SideOf(root_.turn());
  Position position = root_;
  for (size_t played = 1; played <= found.line.size(); ++played) {
    position.MakeMove(Position(position), found.line[played - 1]);
    const bool is_over = position.is_won() || IsMated(position);
    if (!is_over && !(position.alive() & side).empty()) continue;
    const bool has_won =
        position.is_won() ? position.winners() == side : is_over && !side.contains(position.turn());
    found.line.resize(played);
    found.score = has_won ? WinAt(static_cast<int>(played)) : LossAt(static_cast<int>(played));
  }
  return found;
}

std::optional<Finding> MateVerifier::ProveWin(const RootMove& found, bool may_swap) {
  const int rounds = ClaimedRounds(found);
  const std::span<const Move> own = std::span(found.line).first(1);
  const auto proof = prover_.Prove({Goal::kMate, rounds, rounds, own, found.line, Allowance()});
  if (!proof) return std::nullopt;
  const auto quicker = prover_.Prove(
      {Goal::kMate, 1, rounds - 1, may_swap ? choices_ : own, found.line, Allowance()});
  Finding finding = WinningFinding(quicker.value_or(*proof), found);
  finding.root_move.score = std::max(finding.root_move.score, found.score);
  return finding;
}

// No move stands for all the choices. With no rounds it gives only what is known.
const std::optional<Proof>& MateVerifier::ProveLoss(Move move, int rounds,
                                                    std::span<const Move> hint) {
  std::optional<Proof>& proof = losses_[move.bits()];
  if (!proof && rounds > 0) {
    const std::span<const Move> moves = move ? std::span<const Move>(&move, 1) : choices_;
    proof = prover_.Prove({Goal::kMated, 1, rounds, moves, hint, Allowance()});
  }
  return proof;
}

// A line can stop short of the end that its score tells of; then the players left go on in turn.
int MateVerifier::ClaimedRounds(const RootMove& found) const {
  const int plies = kWinScore - std::abs(found.score);
  Position position = root_;
  int seats = 0;
  for (int ply = 0; ply < plies - 1 && !position.is_won(); ++ply) {
    const Seat mover = position.turn();
    if (ply < std::ssize(found.line)) {
      position.MakeMove(Position(position), found.line[ply]);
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
