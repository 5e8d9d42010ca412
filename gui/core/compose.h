#pragma once

#include <array>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/diagram.h"

namespace quatro::gui {

// Pieces set out by hand, which need not make a position that the rules accept.
struct Draft {
  Variant variant = Variant::kQuatrochess;
  std::array<Piece, Square::kCount> pieces{};
  Seat turn = 0;
  CastlingRights castling;  // In a FEN4. Reading drops those whose pieces are not at home.
  // Where points are scored. The pieces of these seats are written grey.
  PerSeat<int> points{};
  SeatSet zombies;
  SeatSet dead;
};

// A QFEN or a FEN4, for Game::FromFen() to judge.
std::string ComposeFen(const Draft& draft);

// Reads a QFEN or a FEN4, in the preferred variant if it can be of that.
absl::StatusOr<Diagram> ReadAnyFen(Variant preferred, std::string_view text);

// Why a position was refused, for somebody who sees a board and not the fields of a FEN.
std::string InPlainWords(const absl::Status& refusal);

}  // namespace quatro::gui
