#include "gui/core/compose.h"

#include "engine/notation/fen.h"

namespace quatro::gui {

std::string ComposeFen(const Draft& draft) {
  return WriteFen({.variant = draft.variant,
                   .board = draft.pieces,
                   .turn = draft.turn,
                   .alive = SeatSet::All(),
                   .castling = draft.castling});
}

}  // namespace quatro::gui
