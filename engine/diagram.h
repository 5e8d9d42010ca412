#pragma once

#include <array>

#include "engine/castling.h"
#include "engine/house_rules.h"
#include "engine/piece.h"
#include "engine/variant.h"

namespace quatro {

// A position as a FEN states it, before it is settled.
struct Diagram {
  Variant variant{};
  HouseRules house_rules;  // No FEN states them.
  std::array<Piece, Square::kCount> board{};
  Seat turn = 0;
  SeatSet alive;
  SeatSet zombies;  // They are among `alive`.
  PerSeat<int> points{};
  PerSeat<Square> skipped{};  // By the seat whose double step may be taken en passant.
  PerSeat<Square> runners{};  // Where those pawns stand.
  CastlingRights castling;
  int quiet_count = 0;
  int round = 1;

  Piece& at(Square square) { return board[square.index()]; }
  Piece at(Square square) const { return board[square.index()]; }
};

}  // namespace quatro
