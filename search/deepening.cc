#include "search/deepening.h"

#include <algorithm>
#include <cstdlib>

#include "engine/movegen.h"
#include "search/helper_threads.h"
#include "search/ordering/see.h"

namespace quatro {
namespace {

// docs/search.md has the matches behind this choice.
Algorithm Resolve(Algorithm algorithm, const Position& position) {
  if (algorithm != Algorithm::kAuto) return algorithm;
  return position.side_count() == 2 ? Algorithm::kParanoid : Algorithm::kOpps;
}

// Whether some enemy could eliminate the mover straight after this move, with no help from others.
bool LosesToOneEnemy(const Position& root, Move move) {
  Position position;
  Position next;
  position.Follow(root, move);
  for (; position.turn() != root.turn(); position.Pass()) {
    for (const Move reply : MoveList(position)) {
      next.Follow(position, reply);
      if (!next.alive().contains(root.turn())) return true;
    }
  }
  return false;
}

// Ordered at a glance, so that there is a sensible move even if no node may be searched.
std::vector<RootMove> Glance(const Job& job, std::span<const Move> moves) {
  const Position& root = job.game.position();
  const Score level = ToScore(root, Evaluate(root, job.weights), job.weights.scale, root);
  std::vector<RootMove> ordered;
  for (const Move move : moves) {
    const Score score = std::min(level + See(root, move), kMaxEstimate);
    ordered.push_back({.line = {move}, .score = std::max(score, -kMaxEstimate)});
  }
  std::stable_sort(ordered.begin(), ordered.end(),
                   [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
  return ordered;
}

}  // namespace

Deepening::Deepening(const Job& job, std::span<const std::unique_ptr<Workspace>> workspaces,
                     Reporter& reporter, std::span<const Move> choices,
                     std::span<const Move> candidates)
    : job_(job),
      workspaces_(workspaces),
      reporter_(reporter),
      choices_(choices),
      meter_(job.budget),
      verifier_(*workspaces.front(), meter_, choices, job.budget.is_limited()),
      moves_(Glance(job, candidates)) {}

// Rivals seldom act as one. So when all is lost against enemies who do, the best chance is a move
// that none of them can punish alone, and among those the best if each looks to himself.
void Deepening::Run(int max_depth) {
  constexpr int kLastResortDepth = 5;
  const Position& root = job_.game.position();
  if (RunAlgorithm(Resolve(job_.options.algorithm, root), max_depth)) return;
  const auto fatal = std::stable_partition(moves_.begin(), moves_.end(), [&](const RootMove& move) {
    return !LosesToOneEnemy(root, move.move());
  });
  if (fatal != moves_.begin()) moves_.erase(fatal, moves_.end());
  RunAlgorithm(Algorithm::kMaxN, std::min(max_depth, kLastResortDepth));
}

// False if it gave up, having found the game lost against enemies who act together.
bool Deepening::RunAlgorithm(Algorithm algorithm, int max_depth) {
  const bool may_give_up = job_.options.selective && algorithm != Algorithm::kMaxN &&
                           job_.game.position().side_count() > 2;
  const HelperThreads helpers(algorithm, job_, workspaces_.subspan(1), moves_);
  const std::unique_ptr<TreeSearch> search =
      MakeSearch(algorithm, job_, *workspaces_.front(), meter_);
  for (int depth = 1; depth <= max_depth; ++depth) {
    SearchLines(*search, depth);
    table_hits_ = search->table_hits();
    if (meter_.stopped()) break;
    if (may_give_up && IsLoss(moves_.front().score)) return false;
    if (HasThoughtEnough(depth)) break;
  }
  return true;
}

void Deepening::SearchLines(TreeSearch& search, int depth) {
  const size_t count = std::min<size_t>(job_.options.multi_pv, moves_.size());
  for (size_t rank = 0; rank < count && !meter_.stopped(); ++rank) {
    search.SearchRoot(std::span(moves_).subspan(rank), depth);
    // A later line is searched with a fuller table, and can come out ahead.
    std::stable_sort(moves_.begin(), moves_.begin() + rank + (meter_.stopped() ? 0 : 1),
                     [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
  }
  const bool may_swap = count == 1 && moves_.size() == choices_.size() && job_.options.selective;
  std::vector<Finding> findings;
  for (size_t rank = 0; rank < count; ++rank) {
    findings.push_back(verifier_.Verify(moves_[rank], rank == 0, may_swap));
  }
  // A win that is proved goes before any that is only claimed.
  const auto rounds = [](const Finding& finding) {
    return finding.mate > 0 ? *finding.mate : kMaxPly;
  };
  std::stable_sort(findings.begin(), findings.end(),
                   [&](const Finding& a, const Finding& b) { return rounds(a) < rounds(b); });
  best_ = findings.front();
  meter_.Book();
  int rank = 0;
  for (const Finding& finding : findings) reporter_.Report(finding, ++rank);
}

bool Deepening::HasThoughtEnough(int depth) {
  const RootMove& best = moves_.front();
  const int plies_to_end = kWinScore - std::abs(best_.root_move.score);
  if (best_.mate && job_.options.multi_pv == 1 && job_.budget.is_limited() &&
      depth >= plies_to_end + 2) {
    return true;
  }
  if (moves_.size() == 1 && job_.budget.has_target()) return true;

  // More time while the best move keeps changing, or its score is falling.
  stable_iterations_ = best.move() == last_best_ ? stable_iterations_ + 1 : 0;
  const int doubt = std::max(160 - 20 * stable_iterations_, 70);
  const int worry = std::clamp((last_score_ - best.score) / 2, 0, 60);
  last_best_ = best.move();
  last_score_ = best.score;
  return job_.budget.IsPastTarget(doubt + worry);
}

void Deepening::Prove(Goal goal, int rounds) {
  Workspace& workspace = *workspaces_.front();
  const std::optional<Proof> proof = Prover(workspace.path, workspace.lines, meter_)
                                         .Prove({goal, 1, rounds, choices_, best_.root_move.line});
  if (proof && goal == Goal::kMate) {
    best_ = WinningFinding(*proof, best_.root_move);
  } else if (proof && best_.mate > 0 && proof->line.front() == best_.root_move.move()) {
    best_.knockout = proof->rounds;
  } else if (proof) {
    best_ = KnockoutFinding(job_, *proof, best_.root_move);
  }
  meter_.Book();
  reporter_.Report(best_, 1);
}

}  // namespace quatro
