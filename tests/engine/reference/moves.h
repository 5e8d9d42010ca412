#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tests/engine/reference/board.h"

namespace quatro::reference {

enum class Manner : uint8_t { kPlain, kDoubleStep, kEnPassant, kCastling };

struct Move {
  Cell from;
  Cell to;
  Manner manner = Manner::kPlain;
  char promotion = 0;

  std::string Name() const;
};

bool InCheck(const Board& board, int seat);
// Where the men stand who attack his king.
std::vector<Cell> Checkers(const Board& board, int seat);
bool GivesCheck(const Board& board, int attacker, int seat);

// What `seat` could play if it were his turn, with the en passant rights that `board` holds.
std::vector<Move> LegalMoves(const Board& board, int seat);

// Moves the men, and keeps the rights and the quiet count. Settles nothing. Gives those captured.
std::vector<Man> MoveMen(Board& board, const Move& move);

// Drops every castling right whose king or rook is not at home.
void DropLostCastlingRights(Board& board);

}  // namespace quatro::reference
