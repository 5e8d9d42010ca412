#include "records/review/loss.h"

#include <algorithm>

#include "eval/worth.h"
#include "records/review/line_facts.h"

namespace quatro {
namespace {

// A side that is well ahead or behind has less to lose, but a piece given away still counts, until
// the game is as good as decided.
int WholeCost(const Game& game, int before, int after) {
  constexpr int kDecided = 2;
  const int from_share = CostOfShare(game, before - after);
  if (after <= kDecided || before >= WinnersShare(game) - kDecided) return from_share;
  return std::clamp(ScoreOf(game, before) - ScoreOf(game, after), from_share, 3 * from_share);
}

// How much of a cost the two lines account for.
int ShownCost(const LineFacts& best, const LineFacts& actual, int cost) {
  const bool is_decisive = best.claims_win || best.KnocksOut() ||
                           (actual.knockout && !actual.KnocksOut()) || actual.is_drawn;
  const int points = RoughWorth(kPawn) * (best.points - actual.points);
  return is_decisive ? cost : std::clamp(best.Balance() - actual.Balance() + points, 0, cost);
}

}  // namespace

std::string_view ToString(Verdict verdict) {
  constexpr std::array<std::string_view, 4> kNames = {"sound", "inaccuracy", "mistake", "blunder"};
  return kNames[static_cast<int>(verdict)];
}

Verdict Judge(int cost) {
  for (const Verdict verdict : {Verdict::kBlunder, Verdict::kMistake, Verdict::kInaccuracy}) {
    if (cost >= LeastCost(verdict)) return verdict;
  }
  return Verdict::kSound;
}

int CostOfShare(const Game& game, int share) { return 1000 * share / ShareOfAQueen(game); }

Loss Compare(const Game& game, const Appraisal& best, const Appraisal& actual) {
  const int before = MoversShare(game, best);
  const int after = MoversShare(game, actual);
  if (after >= before) return {};
  const int whole = WholeCost(game, before, after);
  // The rest is the evaluation's opinion, which the next search may not share. It counts for half.
  const int shown = ShownCost(FactsOf(game, best.line), FactsOf(game, actual.line), whole);
  return {before - after, (whole + shown) / 2};
}

}  // namespace quatro
