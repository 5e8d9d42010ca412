// Alpha-beta's pruning and reductions. docs/strength.md gives what each is worth.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "search/alphabeta/paranoid.h"

namespace quatro {
namespace {

// Sixteenths of the natural logarithm, for 0 to 63.
constexpr auto kLogarithms = [] {
  std::array<int, 64> logarithms{};
  double logarithm = 0;
  for (size_t n = 2; n < logarithms.size(); ++n) {
    logarithm += 2.0 / static_cast<double>(2 * n - 1);
    logarithms[n] = static_cast<int>(16 * logarithm);
  }
  return logarithms;
}();

int Logarithm(int n) { return kLogarithms[std::min<int>(n, kLogarithms.size() - 1)]; }

}  // namespace

// Lazy evaluation: a quiet move has gained about what it did elsewhere, and that is far too little.
std::optional<Score> Paranoid::LazyEvaluationCutoff(const Node& node) {
  const Path::LastMove last_move = path().last_move(1);
  if (!selective() || is_guided_ || node.is_pv || node.is_threatened || IsDecided(node.beta))
    return std::nullopt;
  const Position& parent = path().parent();
  const bool was_quiet = !last_move.is_capture && !last_move.move.is_promotion() &&
                         (position().in_check() | parent.in_check()).empty() &&
                         position().alive() == parent.alive();
  const bool side_has_changed = position().AreEnemies(parent.turn(), root_) == RootSideMoves();
  if (!was_quiet || !side_has_changed) return std::nullopt;
  const int gain = history().Gain(parent.turn(), last_move.move);
  if (gain == 0) return std::nullopt;  // It is not known yet.
  const Score guess = -(evaluations_[path().ply() - 1] + gain - tunables().gain_offset);
  const Score least = guess - tunables().lazy_margin - tunables().static_cut_margin * node.depth;
  return least >= node.beta ? std::optional(least) : std::nullopt;
}

std::optional<Score> Paranoid::PruneBeforeMoves(const Node& node) const {
  if (!selective()) return std::nullopt;
  // A check on either partner makes the evaluation a poor guide.
  const bool side_in_check =
      !(position().in_check() & position().SideOf(position().turn())).empty();
  if (is_guided_ || node.is_pv || side_in_check || node.is_threatened || IsDecided(node.beta))
    return std::nullopt;

  // Reverse futility pruning: so far ahead that the plies that are left will hardly change it.
  // The evaluation errs more as it grows.
  constexpr int kUsualLead = 300;
  const int lead = std::min(std::abs(node.estimate), 5 * kUsualLead);
  const int plies = node.depth - (node.improving ? 1 : 0);
  const int margin = std::max(0, tunables().static_cut_margin * plies +
                                     (lead - kUsualLead) * tunables().static_cut_percent / 100);
  if (node.depth <= tunables().static_cut_depth && node.estimate - margin >= node.beta) {
    return (node.estimate + node.beta) / 2;
  }
  return std::nullopt;
}

// Late move pruning (LMP) and futility pruning, of this quiet move and of all that come after it.
bool Paranoid::PrunesQuietMoves(const Node& node, const Candidate& candidate) const {
  // Until one move is known to hold, every move may be the only defence.
  if (!selective() || is_guided_ || IsLoss(node.best)) return false;
  if (candidate.is_noisy || candidate.is_check || node.in_danger) return false;
  const Tunables& tuned = tunables();
  const int depth = node.depth;
  const int worth_trying =
      (tuned.late_move_base + tuned.late_move_growth * depth * depth / (node.improving ? 16 : 32)) *
      (uses_policy_ ? 1 : 2);
  const Score futility_value =
      node.evaluation + tuned.futility_base + tuned.futility_margin * depth;
  const bool is_unlikely =
      candidate.number > 2 && candidate.shortfall > tuned.late_move_shortfall * (depth + 1);
  return is_unlikely || (depth <= tuned.late_move_depth && candidate.number > worth_trying) ||
         (depth <= tuned.futility_depth && futility_value <= node.alpha);
}

// Replies were pruned below a move that failed high, so a shallow search overstates its margin.
void Paranoid::SoftenFailHigh(Node& node) const {
  if (!selective() || is_guided_ || IsDecided(node.best) || IsDecided(node.beta)) return;
  node.best -= std::max(node.best - node.beta, 0) / (node.depth + 1);
}

// Late move reductions (LMR): the later a move comes, the less likely it is to be best.
int Paranoid::Reduction(const Node& node, const Candidate& candidate) const {
  if (!selective() || (candidate.is_noisy && !candidate.loses_exchange)) return 0;
  const Tunables& tuned = tunables();
  int sixteenths = tuned.reduction_base + tuned.reduction_growth * Logarithm(node.depth) *
                                              Logarithm(candidate.number) / 256;
  if (!uses_policy_) sixteenths /= 2;  // In an ending the order says little, and moves are few.
  if (node.expects_cut) sixteenths += tuned.reduction_if_cut;
  if (!node.improving) sixteenths += tuned.reduction_if_worsening;
  if (node.is_pv) sixteenths -= tuned.reduction_relief_if_pv;
  // While any king is in check, the others' moves are part of the attack or the rescue.
  if (candidate.is_check || !position().in_check().empty())
    sixteenths -= tuned.reduction_relief_if_forcing;
  sixteenths += candidate.shortfall * tuned.reduction_policy_weight / 100;
  sixteenths -= candidate.gain * tuned.reduction_gain_weight / 128;
  return (sixteenths - candidate.history / tuned.reduction_history_divisor) / 16;
}

}  // namespace quatro
