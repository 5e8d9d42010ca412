#include "search/paranoid.h"

#include <algorithm>

#include "engine/zobrist.h"
#include "search/move_picker.h"

namespace quatro {

void Paranoid::SearchRoot(std::span<RootMove> moves, int depth) {
  Score alpha = -kInfinity;
  for (size_t index = 0; index < moves.size(); ++index) {
    const Score score = SearchMove(moves[index].move(), alpha, kInfinity, depth - 1);
    if (meter().stopped()) return;
    if (score <= alpha) continue;
    alpha = score;
    Promote(moves, index, score, depth);
  }
}

// After an elimination partners can move back to back, so the score flips only with the side.
Score Paranoid::SearchMove(Move move, Score alpha, Score beta, int depth) {
  const bool root_side_moved = RootSideMoves();
  path().Push(move);
  const Score score = RootSideMoves() == root_side_moved ? Search(alpha, beta, depth)
                                                         : -Search(-beta, -alpha, depth);
  path().Pop();
  return score;
}

std::optional<Score> Paranoid::Outcome() const {
  const int ply = path().ply();
  if (position().is_won()) {
    return ForMover(position().winners().contains(root_) ? WinAt(ply) : LossAt(ply));
  }
  if ((position().alive() & position().SideOf(root_)).empty()) return ForMover(LossAt(ply));
  if (IsDraw()) return ForMover(DrawnScore(position(), job().weights.scale));
  return std::nullopt;
}

Score Paranoid::Estimate() const {
  const Weights& weights = job().weights;
  return ForMover(ToScore(position(), Evaluate(position(), weights), weights.scale, root_));
}

// At depth 0 this is the quiescence search: out of check, only captures, or standing pat.
Score Paranoid::Search(Score alpha, Score beta, int depth) {
  if (!Enter()) return 0;
  if (const std::optional<Score> outcome = Outcome()) return *outcome;
  if (path().is_full() || (depth == 0 && !selective())) return Estimate();

  const int ply = path().ply();
  const uint64_t key = path().key() ^ Scramble(root_ + 1);
  const std::optional<TableEntry> entry = job().table.Probe(key);
  if (entry && IsDeepEnough(*entry, depth)) {
    const Score known = Delayed(static_cast<int16_t>(entry->value >> 32), ply);
    if (entry->bound == kExact || (entry->bound == kLowerBound ? known >= beta : known <= alpha)) {
      CountTableHit();
      return known;
    }
  }

  const bool in_check = position().in_check().contains(position().turn());
  const bool may_stand = depth == 0 && !in_check;
  Score best = may_stand ? Estimate() : -kInfinity;
  if (best >= beta) return best;
  MovePicker picker(path(), history(), entry ? entry->move : Move::None(), may_stand);
  if (!picker.has_legal_move()) return in_check ? LossAt(ply) : 0;

  Move best_move = Move::None();
  for (Move move = picker.Next(); move && best < beta; move = picker.Next()) {
    const Score score = SearchMove(move, std::max(alpha, best), beta, std::max(depth - 1, 0));
    if (meter().stopped()) return 0;
    if (score <= best) continue;
    best = score;
    if (score <= alpha) continue;
    best_move = move;
    lines().Extend(ply, move);
  }
  if (best >= beta && !IsNoisy(position(), best_move)) {
    history().killer(ply) = best_move;
    history().RewardQuiet(path(), best_move, depth * depth);
  }
  const Bound bound = best >= beta ? kLowerBound : best > alpha ? kExact : kUpperBound;
  job().table.Store(key,
                    {best_move, depth, bound, static_cast<uint64_t>(Delayed(best, -ply)) << 32});
  return best;
}

}  // namespace quatro
