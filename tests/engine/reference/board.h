// A second implementation of the rules, square by square, for the tests to hold the engine against.
// It shares nothing with the engine but the table of the variants.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/variant.h"

namespace quatro::reference {

// Files and ranks count from 1.
struct Cell {
  int file = 0;
  int rank = 0;

  Cell operator+(Cell step) const { return {file + step.file, rank + step.rank}; }
  Cell operator-(Cell step) const { return {file - step.file, rank - step.rank}; }
  bool operator==(const Cell&) const = default;
};

struct Man {
  char kind = 0;  // His letter; 0 for an empty square.
  int owner = 0;
  char heading = 0;
  bool grey = false;

  explicit operator bool() const { return kind != 0; }
};

struct EnPassant {
  Cell skipped;
  Cell pawn;
};

// The short side, then the long.
using CastlingRights = std::array<bool, 2>;

struct Board {
  Variant variant{};
  bool mate_on_turn = false;
  bool checker_inherits = false;
  std::string promotions = "QRBNCAMWFLG";
  std::array<std::array<Man, 15>, 15> men{};
  std::array<bool, 4> out{};  // Eliminated, or DEAD.
  std::array<bool, 4> zombie{};
  std::array<int, 4> points{};
  std::array<std::optional<EnPassant>, 4> en_passant{};
  std::array<CastlingRights, 4> castling{};
  int turn = 0;
  int quiet = 0;
  int round = 1;

  Man& operator[](Cell cell) { return men[cell.file][cell.rank]; }
  const Man& operator[](Cell cell) const { return men[cell.file][cell.rank]; }

  bool is_4pc() const { return RowOf(variant).family == Family::kFourPlayerChess; }
  bool has_teams() const { return RowOf(variant).teams; }
  bool is_4pc_teams() const { return is_4pc() && has_teams(); }
  bool is_ffa() const { return is_4pc() && !has_teams(); }
  bool is_live(int seat) const { return !out[seat] && !zombie[seat]; }
  std::string_view seat_letters() const { return is_4pc() ? "rbyg" : "wrbg"; }
  bool AreEnemies(int one, int other) const {
    return has_teams() ? one % 2 != other % 2 : one != other;
  }

  // False off the edge, in the hole and in a missing corner.
  bool Has(Cell cell) const;
  std::optional<Cell> KingOf(int seat) const;
};

// All 196, whether or not the board has them.
const std::vector<Cell>& AllCells();

// One step along a heading.
Cell Ahead(char heading);

// Which line a cell is on, 1 to 14, counted along a heading.
int LineOf(Cell cell, char heading);

std::string CellName(Cell cell);

}  // namespace quatro::reference
