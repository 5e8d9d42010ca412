#include "tuning/worth/best_squares.h"

#include <vector>

#include "eval/shares.h"
#include "tuning/estimate.h"
#include "tuning/games/odds.h"
#include "tuning/plots.h"

namespace quatro {
namespace {

// A square that was free and safe in fewer positions is left blank.
constexpr int kLeastPositions = 10;

SquareValues GainsBySquare(std::span<const Position> positions, const Weights& weights, Kind kind) {
  Evaluator evaluator(weights);
  std::array<MeanOverGames, Square::kCount> gains;
  for (const Position& position : positions) {
    const Seat owner = position.alive().Before(position.turn());
    const auto lead = [&](const Position& any) {
      const Strengths strengths = evaluator.Evaluate(any);
      double sum = 0;
      for (const Seat seat : any.alive()) {
        const int enemy_sides = any.side_count() - 1;
        sum += any.AreEnemies(owner, seat) ? -1.0 * strengths[seat] / enemy_sides : strengths[seat];
      }
      return sum;
    };
    const double before = lead(position);
    const Bitboard safe = position.rules().board - position.pieces() -
                          evaluator.Map(position).AttackedByEnemies(owner);
    safe.ForEach([&](Square square) {
      Diagram diagram = position.ToDiagram();
      diagram.skipped = diagram.runners = {};
      diagram.at(square) = Piece(owner, kind);
      const Position with(diagram);
      if (with.alive() != position.alive() || !with.in_check().empty()) return;
      for (Seat seat = owner; seat < kSeatCount; ++seat) square = square.Turned();
      gains[square.index()].Add(lead(with) - before);
    });
  }
  const double centipawns = 100.0 / PawnWorth(weights);
  SquareValues means;
  for (int index = 0; index < Square::kCount; ++index) {
    if (gains[index].games() < kLeastPositions) continue;
    means.emplace_back(Square(index), centipawns * gains[index].Get().value);
  }
  return means;
}

}  // namespace

std::string PlotBestSquares(std::span<const Position> positions, const Weights& weights) {
  std::vector<NamedBoard> boards;
  for (const Kind kind :
       {kKnight, kCamel, kGiraffe, kMann, kWazir, kFers, kArchbishop, kChancellor}) {
    if (!IsOfficer(weights.variant, kind)) continue;
    boards.push_back({std::string(KindName(kind)), GainsBySquare(positions, weights, kind)});
  }
  return PlotBoards("Where each piece is at its best", boards);
}

}  // namespace quatro
