#include "gui/compose.h"

#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"

namespace quatro::gui {
namespace {

// Empty for an empty square.
std::string CellText(const Draft& draft, Square square) {
  const Piece man = draft.men[square.index()];
  if (!man) return IsOnBoard(draft.variant, square) ? "" : "x";
  std::string text = {SeatLetter(draft.variant, man.owner()), KindLetter(man.kind())};
  if (man.is_pawn() && draft.variant != Variant::k4pcTeams) text += HeadingLetter(man.heading());
  return text;
}

std::string RankText(const Draft& draft, int rank) {
  std::vector<std::string> cells;
  int run = 0;
  for (int file = 1; file <= kBoardSize; ++file) {
    const std::string cell = CellText(draft, Square(file, rank));
    run = cell.empty() ? run + 1 : 0;
    if (run > 1) cells.pop_back();
    cells.push_back(run > 0 ? std::to_string(run) : cell);
  }
  return absl::StrJoin(cells, ",");
}

}  // namespace

std::string ComposeFen(const Draft& draft) {
  std::vector<std::string> ranks;
  for (int rank = kBoardSize; rank >= 1; --rank) ranks.push_back(RankText(draft, rank));
  const std::string board = absl::StrJoin(ranks, "/");
  const char turn = SeatLetter(draft.variant, draft.turn);
  if (draft.variant != Variant::k4pcTeams) return absl::StrFormat("%s %c - 0 1", board, turn);
  const char* rights = draft.castling ? "1,1,1,1" : "0,0,0,0";
  return absl::StrFormat("%c-0,0,0,0-%s-%s-0,0,0,0-0-%s", absl::ascii_toupper(turn), rights, rights,
                         board);
}

}  // namespace quatro::gui
