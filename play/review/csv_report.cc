#include "play/review/csv_report.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "play/csv.h"
#include "records/notation.h"

namespace quatro {
namespace {

// The seat, the player and the position.
std::string PositionCells(int number, const GameRecord& record, const Game& game) {
  return absl::StrFormat("%d,%d,%d,%s,%s,%s", number, game.moves().size() + 1, game.round(),
                         SeatName(game.variant(), game.turn()),
                         TextCell(record.players()[game.turn()]), TextCell(game.Fen()));
}

std::string BestMoveCell(const Game& game, const Appraisal& best) {
  return best.line.empty() ? "" : DescribeLine(game, std::span(best.line).first(1)).front();
}

}  // namespace

std::string MoveTableRows(int number, const ReviewedGame& reviewed) {
  const std::vector<PositionReview>& positions = reviewed.positions;
  Game game = reviewed.record.start();
  if (positions.size() == 1) {
    const Appraisal& best = positions.front().best;
    return absl::StrFormat("%s,,%s,%s,,,,,\n", PositionCells(number, reviewed.record, game),
                           absl::StrJoin(best.shares, ","), BestMoveCell(game, best));
  }
  std::string rows;
  for (size_t ply = 0; ply + 1 < positions.size(); ++ply) {
    const MoveReview& played = *positions[ply].played;
    const std::string place = PositionCells(number, reviewed.record, game);
    const std::string best = BestMoveCell(game, positions[ply].best);
    const std::string move = PlayAndDescribe(game, reviewed.record.move(played.node));
    absl::StrAppendFormat(&rows, "%s,%s,%s,%s,%d,%d,%s,%s,%s\n", place, move,
                          absl::StrJoin(positions[ply + 1].best.shares, ","), best,
                          played.loss.share, played.loss.cost, ToString(played.loss.verdict()),
                          TextCell(played.explanation.why),
                          absl::StrJoin(DescribeLine(game, played.explanation.refutation), " "));
  }
  return rows;
}

bool IsMoveTable(std::string_view head) { return HasColumns(head, kMoveTableHead); }

}  // namespace quatro
