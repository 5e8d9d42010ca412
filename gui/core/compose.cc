#include "gui/core/compose.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "engine/notation/fen.h"
#include "records/starts.h"
namespace quatro::gui {

std::string ComposeFen(const Draft& draft) {
  Diagram diagram = {.variant = draft.variant,
                     .board = draft.pieces,
                     .turn = draft.turn,
                     .alive = SeatSet::All() - draft.dead,
                     .zombies = draft.zombies,
                     .points = draft.points,
                     .castling = draft.castling};
  for (Piece& piece : diagram.board) {
    const SeatSet greyed = piece.kind() == kKing ? draft.dead : draft.dead | draft.zombies;
    if (piece && greyed.contains(piece.owner())) piece = piece.Greyed();
  }
  return WriteFen(diagram);
}

absl::StatusOr<Diagram> ReadAnyFen(Variant preferred, std::string_view text) {
  const bool is_fen4 = text.find('-') < text.find('/');
  if (!is_fen4) return ReadFen(UsesFen4(preferred) ? Variant::kQuatrochess : preferred, text);
  const std::vector<Variant> variants = FourPlayerVariants(preferred, text);
  for (const Variant variant : variants) {
    if (absl::StatusOr<Diagram> diagram = ReadFen(variant, text); diagram.ok()) return diagram;
  }
  return ReadFen(variants.front(), text);
}

std::string InPlainWords(const absl::Status& refusal) {
  constexpr std::string_view kBut = ", but ";
  std::string text(refusal.message());
  if (text.starts_with("TURN") && text.ends_with("has no king")) {
    return text.substr(text.find(kBut) + kBut.size()) + ", so it cannot be the one to move";
  }
  text =
      absl::StrReplaceAll(text, {{"the fields TURN-DEAD-SHORT-LONG-POINTS-QUIET-BOARD", "7 fields"},
                                 {", and is not DEAD", ""},
                                 {"DEAD has all four seats", "all four seats are out"},
                                 {"BOARD: ", ""},
                                 {"EN-PASSANT: ", "en passant: "},
                                 {"a BOARD and a TURN", "a board and a seat to move"},
                                 {"the BOARD", "the board"},
                                 {"BOARD", "the board"},
                                 {"TURN", "the seat to move"},
                                 {"DEAD", "the list of who is out"},
                                 {"SHORT", "the list of short castling rights"},
                                 {"LONG", "the list of long castling rights"},
                                 {"POINTS", "the list of points"},
                                 {"EN-PASSANT", "the list of en passant rights"},
                                 {"QUIET", "the no-progress count"},
                                 {"ROUND", "the round"}});
  if (!text.empty()) text[0] = absl::ascii_toupper(text[0]);
  return text;
}

}  // namespace quatro::gui
