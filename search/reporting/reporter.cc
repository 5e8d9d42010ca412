#include "search/reporting/reporter.h"

#include <algorithm>
#include <cmath>

namespace quatro {
namespace {

Position After(const Position& start, std::span<const Move> moves) {
  Position position = start;
  for (const Move move : moves) position.MakeMove(Position(position), move);
  return position;
}

}  // namespace

// The paranoid family knows the root side's share. Its enemies split the rest as the evaluation
// has it after the first move: later in the line they give their pieces away for each other's sake.
// Only a proved line is followed to its end.
Shares Reporter::ExpectedShares(const Finding& finding) const {
  const RootMove& found = finding.root_move;
  if (found.shares && !finding.mate) return *found.shares;
  const Position& root = context_.game.position();
  const SeatSet side = root.SideOf(root.turn());
  const int scale = context_.weights.scale;
  const double own = 1 / (1 + std::exp(-static_cast<double>(found.score) / ScaleIn(root, scale)));

  Shares proportions = DrawnShares(root);
  if (!HasTeams(root.variant())) {
    const bool proved = finding.mate || finding.knockout;
    const Position end = After(root, std::span(found.line).first(proved ? found.line.size() : 1));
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
      .centipawns =
          (found.score - DrawnScore(root, context_.weights.scale, root)) * 100 / pawn_worth_,
      .score = found.score,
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
