// Where the paranoid search looks less, and where more. docs/strength.md gives what each is worth.
#include <algorithm>
#include <array>

#include "search/alphabeta/paranoid.h"
#include "search/ordering/see.h"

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

std::optional<Score> Paranoid::PruneBeforeMoves(Node& node) {
  if (!selective()) return std::nullopt;
  // With no move from the table, the ordering is poor: look cheaply now, and properly next time.
  constexpr int kLeastBlindDepth = 5;
  if (!node.transposition.move && node.depth >= kLeastBlindDepth &&
      (node.is_pv || node.expects_cut)) {
    --node.depth;
  }

  // A check on either partner makes the evaluation a poor guide.
  const bool side_in_check =
      !(position().in_check() & position().SideOf(position().turn())).empty();
  if (node.is_pv || node.excluded || side_in_check || IsDecided(node.beta)) return std::nullopt;

  // So far ahead that the moves that are left will hardly change it.
  const int margin = tunables().static_cut_margin * (node.depth - (node.improving ? 1 : 0));
  if (node.depth <= tunables().static_cut_depth && node.estimate - margin >= node.beta) {
    return (node.estimate + node.beta) / 2;
  }
  return TryNullMove(node);
}

// If passing is good enough, a move will be too.
std::optional<Score> Paranoid::TryNullMove(const Node& node) {
  const int least_depth = tunables().null_move_depth;
  if (least_depth == 0 || node.depth < least_depth || node.estimate < node.beta)
    return std::nullopt;
  if (!path().arrival(1).move || (IsNarrowed() && free_choices_[path().ply()] == 0))
    return std::nullopt;
  // With a king and pawns, or in an ending of two, having to move is often the whole trouble.
  const int officers = (position().men(position().turn()) - position().pawns()).size() - 1;
  if (officers < (position().alive().size() == 2 ? 3 : 1)) return std::nullopt;

  const int reduction =
      (tunables().null_move_reduction + tunables().null_move_depth_slope * node.depth) / 16;
  const Score score = SearchChild(
      Move::None(), {node.beta - 1, node.beta, std::max(node.depth - reduction, 0), true});
  if (score < node.beta) return std::nullopt;
  return IsDecided(score) ? node.beta : score;
}

bool Paranoid::ShouldSkip(const Node& node, const Candidate& candidate, MovePicker& picker) const {
  // Until one move is known to hold, every move may be the only defence.
  if (!selective() || IsLoss(node.best)) return false;
  const Tunables& tuned = tunables();
  const int depth = node.depth;

  if (!candidate.is_noisy && !candidate.is_check && !node.in_danger) {
    const int worth_trying =
        tuned.late_move_base + tuned.late_move_growth * depth * depth / (node.improving ? 16 : 32);
    const bool too_late = depth <= tuned.late_move_depth && candidate.number > worth_trying;
    const bool futile =
        depth <= tuned.futility_depth &&
        node.evaluation + tuned.futility_base + tuned.futility_margin * depth <= node.alpha;
    if (too_late || futile) {
      picker.SkipCalmMoves();
      return true;
    }
  }

  if (depth > tuned.exchange_depth || (candidate.is_noisy && !candidate.loses_exchange))
    return false;
  // Until the checked king answers, the checker's partner may strike: a sacrifice is often sound.
  if (candidate.is_check && depth > tuned.check_exchange_depth) return false;
  const int margin = candidate.is_noisy || candidate.is_check ? tuned.noisy_exchange_margin
                                                              : tuned.quiet_exchange_margin;
  if (!candidate.is_noisy)
    return picker.threats().Exchange(position(), candidate.move) < -margin * depth;
  return !SeeAtLeast(position(), candidate.move, -margin * depth);
}

int Paranoid::Extension(const Node& node, const Candidate& candidate) {
  if (!selective() || path().ply() >= 2 * root_depth_) return 0;
  if (node.in_danger) return tunables().check_extension;

  // The table's move is singular if, without it, nothing comes near its score.
  const Transposition& transposition = node.transposition;
  const int least_depth = tunables().singular_depth;
  if (least_depth == 0 || node.depth < least_depth || candidate.move != transposition.move ||
      (transposition.bound & kLowerBound) == 0 || transposition.depth < node.depth - 3 ||
      IsDecided(transposition.score)) {
    return 0;
  }
  const Score bar = transposition.score - tunables().singular_margin * node.depth;
  const Score others =
      Search({bar - 1, bar, (node.depth - 1) / 2, node.expects_cut, candidate.move});
  return others < bar ? 1 : 0;
}

// The later a move comes, the less likely it is to be best.
int Paranoid::Reduction(const Node& node, const Candidate& candidate) const {
  if (!selective() || (candidate.is_noisy && !candidate.loses_exchange)) return 0;
  const Tunables& tuned = tunables();
  int sixteenths = tuned.reduction_base + tuned.reduction_growth * Logarithm(node.depth) *
                                              Logarithm(candidate.number) / 256;
  if (node.expects_cut) sixteenths += tuned.reduction_if_cut;
  if (!node.improving) sixteenths += tuned.reduction_if_worsening;
  if (node.is_pv) sixteenths -= tuned.reduction_relief_if_pv;
  // While any king is in check, the others' moves are part of the attack or the rescue.
  if (candidate.is_check || !position().in_check().empty())
    sixteenths -= tuned.reduction_relief_if_forcing;
  sixteenths -= candidate.gain * tuned.reduction_gain_weight / 128;
  return (sixteenths - candidate.history / tuned.reduction_history_divisor) / 16;
}

}  // namespace quatro
