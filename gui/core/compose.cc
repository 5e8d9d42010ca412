#include "gui/core/compose.h"

#include "engine/notation/fen.h"

namespace quatro::gui {

std::string ComposeFen(const Draft& draft) {
  Diagram diagram = {
      .variant = draft.variant, .board = draft.men, .turn = draft.turn, .alive = SeatSet::All()};
  // Reading drops the rights whose men are not at home.
  for (const Seat seat : draft.castling ? SeatSet::All() : SeatSet()) {
    for (const int end : {0, 1}) diagram.castling.Grant(seat, end);
  }
  return WriteFen(diagram);
}

}  // namespace quatro::gui
