// What the paranoid search knows of a node without searching it.
#include <algorithm>

#include "engine/attacks.h"
#include "search/alphabeta/paranoid.h"
#include "search/ordering/threats.h"
#include "search/tablebase/guide.h"

namespace quatro {

// Returns the node's score if no move needs to be searched.
std::optional<Score> Paranoid::EnterNode(Node& node) {
  if (!Enter()) return 0;
  if (const std::optional<Score> outcome = Outcome()) return outcome;

  // Mate distance pruning: no line can end sooner than this ply.
  const int ply = path().ply();
  if (LossAt(ply) >= node.beta) return LossAt(ply);
  if (WinAt(ply + 1) <= node.alpha) return WinAt(ply + 1);

  node.is_pv = node.beta - node.alpha > 1;
  if (const std::optional<Score> cut = LazyEvaluationCutoff(node)) return cut;
  // A probe waits for memory, which at a leaf costs more than it saves.
  if (node.depth > 0) {
    if (const std::optional<Score> known = ProbeTable(node)) return known;
  }
  SetStaticEvaluation(node);
  if (path().is_full() || (node.depth == 0 && !selective())) return node.evaluation;
  return std::nullopt;
}

std::optional<Score> Paranoid::Outcome() const {
  const int ply = path().ply();
  if (position().rules().scores_points) {
    if (const std::optional<Shares> places = SharesIfWon(position(), ply)) {
      return ForMover(ScoreOfShare(path().root(), (*places)[root_], context().weights.scale));
    }
  } else if (position().is_won()) {
    return ForMover(position().winners().contains(root_) ? WinAt(ply) : LossAt(ply));
  } else if ((position().alive() & position().SideOf(root_)).empty()) {
    return ForMover(LossAt(ply));
  }
  if (!IsDraw()) return std::nullopt;
  if (IsMated(position())) return LossAt(ply);
  return ForMover(DrawnScore(position(), context().weights.scale, path().root()));
}

// Only in `4pc-teams` can the player to move be without a move.
Score Paranoid::NoMovesScore() const { return IsMated(position()) ? LossAt(path().ply()) : 0; }

std::optional<Score> Paranoid::ProbeTable(Node& node) {
  node.key = Key();
  const std::optional<TableEntry> entry = table().Probe(node.key);
  if (!entry) return std::nullopt;
  Transposition& transposition = node.transposition;
  transposition = {.move = entry->move,
                   .score = Delayed(static_cast<int16_t>(entry->value >> 48), path().ply()),
                   .evaluation = static_cast<int16_t>(entry->value >> 32),
                   .bound = entry->bound};
  // A principal variation is searched afresh, so that it comes out whole.
  // A guided score counts the plies from its own root.
  if (node.is_pv || is_guided_ || !IsDeepEnough(*entry, node.depth)) return std::nullopt;
  if ((transposition.bound & (transposition.score >= node.beta ? kLowerBound : kUpperBound)) == 0) {
    return std::nullopt;
  }
  CountTableHit();
  return transposition.score;
}

void Paranoid::StoreInTable(const Node& node, Bound bound) {
  const auto score = static_cast<uint16_t>(Delayed(node.best, -path().ply()));
  const auto evaluation = static_cast<uint16_t>(node.unfaded);
  table().Store(node.key, {node.best_move, node.depth, bound,
                           uint64_t{score} << 48 | uint64_t{evaluation} << 32});
}

void Paranoid::SetStaticEvaluation(Node& node) {
  const Transposition& transposition = node.transposition;
  node.in_danger = IsInDanger();
  node.unfaded = transposition.evaluation;
  if (node.unfaded == kNoScore) {
    const StaticEvaluation evaluated =
        evaluation_cache_.Get(path().key() ^ salt_, [&] { return Evaluate(); });
    node.unfaded = evaluated.evaluation;
    node.may_capture = evaluated.may_capture;
  }
  const int correction =
      is_guided_ ? 0 : history().Correction(path()) * tunables().correction_weight / 2048;
  // The last move was chosen for its evaluation, which therefore flatters it.
  const int tempo = uses_policy_ && !is_guided_ ? tunables().tempo : 0;
  node.estimate = node.evaluation =
      selective() ? std::clamp(Fade(node.unfaded) + correction + tempo, -kMaxEstimate, kMaxEstimate)
                  : node.unfaded;
  if ((transposition.bound & (transposition.score > node.evaluation ? kLowerBound : kUpperBound)) !=
          0 &&
      !IsDecided(transposition.score)) {
    node.estimate = transposition.score;
  }

  const int ply = path().ply();
  const int round_ago = ply - position().alive().size();
  evaluations_[ply] = node.evaluation;
  LearnGain();
  node.improving = round_ago <= 0 || node.evaluation > evaluations_[round_ago];
}

StaticEvaluation Paranoid::Evaluate() {
  const Score score =
      ToScore(position(), EstimateStrengths(), context().weights.scale, path().root());
  return {ForMover(score), MayGainByCapture(thread().evaluator.Map(position()))};
}

// Of the move that has just been made. The offset puts moves that are not yet known, which count as
// 0, ahead of those that gain little.
void Paranoid::LearnGain() {
  const Path::LastMove last_move = path().last_move(1);
  if (!last_move.move || last_move.is_capture) return;
  const Seat mover = last_move.piece.owner();
  const int ply = path().ply();
  const bool same_view = position().AreEnemies(mover, root_) != RootSideMoves();
  history().LearnGain(mover, last_move.move,
                      (same_view ? evaluations_[ply] : -evaluations_[ply]) - evaluations_[ply - 1] +
                          tunables().gain_offset);
}

// Correction history: only a quiet result counts, and one that shows which way the evaluation
// erred.
void Paranoid::LearnCorrection(const Node& node) {
  if (is_guided_ || node.in_danger || IsDecided(node.best)) return;
  if (node.best_move && IsNoisy(position(), node.best_move)) return;
  const int error = node.best - node.evaluation;
  const bool is_known = node.best >= node.beta ? error > 0 : node.best_move || error < 0;
  if (is_known) history().Correct(path(), error, node.depth);
}

// A partner's king is the mover's concern if the next enemy would take it.
bool Paranoid::IsInDanger() const {
  const Seat mover = position().turn();
  const SeatSet checked = position().in_check() & position().SideOf(mover);
  if (checked.empty()) return false;
  if (checked.contains(mover)) return true;
  const Seat next = position().alive().After(mover);
  return next != *checked && IsAttacked(position(), position().king(*checked),
                                        position().pieces(next), position().blockers());
}

Score Paranoid::Fade(Score evaluation) const {
  // The plies so far count like those still to come, or a longer line would look like progress.
  if (is_guided_) {
    const int spent = kWorthOfAGuidedPly * path().ply();
    return evaluation - std::clamp(evaluation, -spent, spent);
  }
  if (position().quiet_count() < position().alive().size()) return evaluation;
  const Score drawn = ForMover(DrawnScore(position(), context().weights.scale, path().root()));
  return evaluation - NoProgressFade(position(), evaluation - drawn, tunables());
}

// An enemy that is alone has nobody to leave the choice to.
bool Paranoid::IsNarrowed() const {
  return opponents_.narrow != OpponentModel::kAll && !RootSideMoves() &&
         position().side_count() > 2;
}

AllowedMoves Paranoid::FindAllowedMoves(std::span<RankedMove> room) {
  if (!IsNarrowed()) return {};
  const int allowed = free_choices_[path().ply()] > 0 ? opponents_.wide : opponents_.narrow;
  const bool allows_all = allowed == OpponentModel::kAll;
  const std::span<const RankedMove> likeliest =
      PolicyMoves(room.first(allows_all ? opponents_.narrow : allowed));
  return {allows_all, likeliest,
          likeliest.first(std::min<size_t>(likeliest.size(), opponents_.narrow))};
}

}  // namespace quatro
