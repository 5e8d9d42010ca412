#include "search/reporting/reporter.h"

#include <algorithm>

namespace quatro {
namespace {

Position After(const Position& start, std::span<const Move> moves) {
  Position position = start;
  for (const Move move : moves) position.MakeMove(Position(position), move);
  return position;
}

// Later in a paranoid line the enemies give their pieces away for each other's sake, so only a
// proved one is followed past its first move.
Position TrustedEnd(const Position& root, const Finding& finding) {
  const std::span<const Move> line = finding.root_move.line;
  return After(root, finding.mate > 0 || finding.knockout ? line : line.first(1));
}

}  // namespace

// As below, but no share may pass that of first place. So the mover's strength is raised or lowered
// until the evaluation gives it the share that was found.
Shares Reporter::ExpectedPlaces(const Finding& finding) const {
  const RootMove& found = finding.root_move;
  const Position& root = context_.game.position();
  const Position end = TrustedEnd(root, finding);
  if (end.is_won()) return end.Result().Split(kShareTotal);
  const int scale = context_.weights.scale;
  const int own = ShareOfScore(root, found.score, scale);
  Strengths strengths = Evaluate(end, context_.weights);
  for (int step = 4 * ScaleIn(end, scale); step > 0; step /= 2) {
    strengths[root.turn()] += ToShares(end, strengths, scale)[root.turn()] < own ? step : -step;
  }
  return ToShares(end, strengths, scale);
}

// The paranoid family knows the root side's share. Its enemies split the rest as the evaluation
// has it.
Shares Reporter::ExpectedShares(const Finding& finding) const {
  const RootMove& found = finding.root_move;
  if (found.shares) return *found.shares;
  const Position& root = context_.game.position();
  const SeatSet side = root.SideOf(root.turn());
  const int scale = context_.weights.scale;
  if (root.rules().scores_points) return ExpectedPlaces(finding);
  const double own =
      IsDecided(found.score)
          ? static_cast<double>(IsWin(found.score))
          : static_cast<double>(ShareOfScore(root, found.score, scale)) * side.size() / kShareTotal;

  Shares proportions = DrawnShares(root);
  if (!HasTeams(root.variant())) {
    const Position end = TrustedEnd(root, finding);
    if (!end.is_won()) {
      proportions = ToShares(end, Evaluate(end, context_.weights), scale);
    } else if (end.winners() != side) {
      proportions = WonShares(end.winners(), 0);
    }
  }
  double of_enemies = 0;
  for (const Seat enemy : SeatSet::All() - side) of_enemies += proportions[enemy];
  Shares shares;
  for (const Seat seat : kSeats) {
    const double share =
        side.contains(seat) ? own / side.size() : (1 - own) * proportions[seat] / of_enemies;
    shares[seat] = static_cast<int>(share * kShareTotal);
  }
  return shares;
}

void Reporter::Report(const Finding& finding, int rank) {
  const RootMove& found = finding.root_move;
  const Position& root = context_.game.position();
  const Line line = {
      .depth = std::max(found.depth, 1),
      .selective_depth = std::max({found.selective_depth, found.depth, 1}),
      .rank = rank,
      .centipawns = found.score * 100 / pawn_worth_,
      .score = found.score,
      .is_lower_bound = found.is_lower_bound,
      .mate = finding.mate,
      .knockout = finding.knockout,
      .shares = ToThousandths(root.variant(), ExpectedShares(finding)),
      .nodes = context_.budget.nodes(),
      .time = context_.budget.Elapsed(),
      .hashfull = hashfull_(),
      .moves = found.line,
  };
  if (rank == 1) best_ = line;
  if (on_line_) on_line_(line);
}

SearchResult Reporter::Result() const {
  SearchResult result = {.best = best_.moves.front(), .line = best_};
  if (best_.moves.size() >= 2) {
    const Position& root = context_.game.position();
    const Position next = After(root, std::span(best_.moves).first(2));
    if (next.turn() == root.turn() && !next.is_won()) result.ponder = best_.moves[1];
  }
  return result;
}

}  // namespace quatro
