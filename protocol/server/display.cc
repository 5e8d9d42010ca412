#include "protocol/server/display.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/notation/fen_fields.h"
#include "eval/explain.h"
#include "protocol/server/replies.h"

namespace quatro {
namespace {

std::string CellText(const Game& game, Square square) {
  const std::string cell = WriteCell(game.variant(), square, game.PieceAt(square));
  return cell.empty() ? "." : cell;
}

template <typename CellAtFile>
std::string BoardRow(const std::string& label, const CellAtFile& cell) {
  std::string row = absl::StrFormat("%2s ", label);
  for (int file = 1; file <= kBoardSize; ++file) absl::StrAppendFormat(&row, " %-3s", cell(file));
  return row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
}

std::string SeatNames(Variant variant, SeatSet seats) {
  std::string names;
  for (const Seat seat : seats) {
    names += (names.empty() ? "" : " and ") + std::string(SeatName(variant, seat));
  }
  return names;
}

std::string StateText(const Game& game) {
  const Variant variant = game.variant();
  const GameStatus status = game.Status();
  if (status.state == GameState::kWon) {
    return "Won by " + SeatNames(variant, FirstPlaced(game)) + '.';
  }
  std::string text = std::string(SeatName(variant, status.turn)) + " to move.";
  if (!status.in_check.empty()) text += " In check: " + SeatNames(variant, status.in_check) + '.';
  if (!status.zombies.empty()) text += " Resigned: " + SeatNames(variant, status.zombies) + '.';
  if (status.state == GameState::kDrawn) {
    text += " Drawn: " + std::string(ToString(status.reason)) + '.';
  }
  return text;
}

template <typename CellOfSeat>
std::string TableRow(const std::string& label, const CellOfSeat& cell) {
  std::string row = absl::StrFormat("%-20s", label);
  for (const Seat seat : kSeats) absl::StrAppendFormat(&row, " %8s", cell(seat));
  return row;
}

std::string CentipawnRow(const std::string& label, const PerSeat<int>& values) {
  return TableRow(label, [&](Seat seat) { return std::to_string(values[seat]); }) + '\n';
}

}  // namespace

std::string BoardDisplay(const Game& game) {
  std::string text;
  for (int rank = kBoardSize; rank >= 1; --rank) {
    text += BoardRow(std::to_string(rank), [&](int file) { return CellText(game, {file, rank}); });
  }
  text += BoardRow("", [](int file) { return Square(file, 1).ToString().substr(0, 1); });
  if (ScoresPoints(game.variant())) text += "Points: " + absl::StrJoin(game.Points(), " ") + '\n';
  return text + StateText(game) + "\nFen: " + game.Fen();
}

std::string EvaluationDisplay(const Game& game, const WeightBook& book) {
  const Explanation explanation = Explain(game, book);
  std::string text = TableRow(
      "centipawns", [&](Seat seat) { return std::string(SeatName(game.variant(), seat)); });
  text += '\n';
  for (const Explanation::Row& term : explanation.terms) {
    text += CentipawnRow(term.name, term.centipawns);
  }
  text += CentipawnRow("total", explanation.total);
  return text + TableRow("share", [&](Seat seat) {
           return absl::StrFormat("%.1f%%", explanation.shares[seat] / 10.0);
         });
}

}  // namespace quatro
