#include "tests/support/games.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "base/text.h"

namespace quatro {
namespace {

template <typename T>
T ValueOrThrow(absl::StatusOr<T> result) {
  if (!result.ok()) throw std::invalid_argument(result.status().ToString());
  return *std::move(result);
}

}  // namespace

Game GameAfter(Variant variant, std::string_view fen, std::string_view moves) {
  Game game = fen == "startpos" ? Game(variant) : ValueOrThrow(Game::FromFen(variant, fen));
  for (const std::string_view move : SplitWords(moves)) {
    game.Play(ValueOrThrow(game.ParseMove(move)));
  }
  return game;
}

std::string BoardWith(std::string_view men) {
  std::map<int, std::string> cells;
  for (const std::string_view man : SplitWords(men)) {
    const size_t file_at = man.find_first_of("0123456789") - 1;
    cells[Square::Parse(man.substr(file_at)).value().index()] = man.substr(0, file_at);
  }
  std::vector<std::string> ranks;
  for (int rank = kBoardSize; rank >= 1; --rank) {
    std::vector<std::string> row;
    int written = 0;
    for (int file = 1; file <= kBoardSize; ++file) {
      const auto cell = cells.find(Square(file, rank).index());
      if (cell == cells.end()) continue;
      if (file - 1 > written) row.push_back(std::to_string(file - 1 - written));
      row.push_back(cell->second);
      written = file;
    }
    if (written < kBoardSize) row.push_back(std::to_string(kBoardSize - written));
    ranks.push_back(absl::StrJoin(row, ","));
  }
  return absl::StrJoin(ranks, "/");
}

std::vector<std::string> SortedMoves(const Game& game) {
  std::vector<std::string> moves;
  for (const Move move : game.LegalMoves()) moves.push_back(move.ToString());
  std::sort(moves.begin(), moves.end());
  return moves;
}

std::string StatusText(const Game& game) {
  const GameStatus status = game.Status();
  const Variant variant = game.variant();
  return absl::StrFormat("%s turn %c alive %s check %s reason %s", ToString(status.state),
                         SeatLetter(variant, status.turn), SeatLetters(variant, status.alive),
                         SeatLetters(variant, status.in_check), ToString(status.reason));
}

std::vector<std::string> EventTexts(const Game& game) {
  const auto letter = [&](Seat seat) { return SeatLetter(game.variant(), seat); };
  std::vector<std::string> events;
  for (const Elimination& event : game.eliminations()) {
    events.push_back(absl::StrFormat("%d,%c,%s,%c,%c", event.ply, letter(event.seat),
                                     ToString(event.cause), letter(event.by),
                                     event.heir ? letter(*event.heir) : '-'));
  }
  return events;
}

}  // namespace quatro
