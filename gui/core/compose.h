#pragma once

#include <array>
#include <string>

#include "engine/castling.h"
#include "engine/piece.h"
#include "engine/variant.h"

namespace quatro::gui {

// Pieces set out by hand, which need not make a position that the rules accept.
struct Draft {
  Variant variant = Variant::kQuatrochess;
  std::array<Piece, Square::kCount> pieces{};
  Seat turn = 0;
  CastlingRights castling;  // In `4pc-teams`. Reading drops those whose pieces are not at home.
};

// A QFEN or a FEN4, for Game::FromFen() to judge.
std::string ComposeFen(const Draft& draft);

}  // namespace quatro::gui
