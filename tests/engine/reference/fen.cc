#include "tests/engine/reference/fen.h"

#include <algorithm>
#include <cctype>
#include <sstream>
#include <utility>

#include "tests/engine/reference/moves.h"

namespace quatro::reference {
namespace {

using Parts = std::vector<std::string>;

Parts Cut(const std::string& text, char separator) {
  Parts parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::string Join(const Parts& parts, char separator) {
  std::string text;
  for (const std::string& part : parts) text += part + separator;
  return text.substr(0, text.size() - 1);
}

int ReadSeat(const Board& board, char letter) {
  return static_cast<int>(board.seat_letters().find(static_cast<char>(std::tolower(letter))));
}

Man ReadMan(const Board& board, const std::string& text) {
  const bool grey = text[0] == 'd';
  Man man{.kind = text[grey ? 2 : 1], .owner = ReadSeat(board, text[grey ? 1 : 0]), .grey = grey};
  if (man.kind == 'P') man.heading = board.is_4pc() ? "nesw"[man.owner] : text[2];
  return man;
}

void ReadMen(Board& board, const std::string& text) {
  int rank = 14;
  for (const std::string& row : Cut(text, '/')) {
    int file = 1;
    for (const std::string& cell : Cut(row, ',')) {
      const bool is_run = std::isdigit(cell[0]) != 0;
      if (!is_run && cell != "x") board[{file, rank}] = ReadMan(board, cell);
      file += is_run ? std::stoi(cell) : 1;
    }
    --rank;
  }
}

// Opens the right of the pawn that stands just beyond the square that `text` starts with.
void ReadEnPassant(Board& board, const std::string& text) {
  const Cell skipped{text[0] - 'a' + 1, std::stoi(text.substr(1))};
  for (const char heading : {'n', 'e', 's', 'w'}) {
    if (LineOf(skipped, heading) != (board.is_4pc() ? 3 : 6)) continue;
    const Cell pawn = skipped + Ahead(heading);
    board.en_passant[board[pawn].owner] = {skipped, pawn};
  }
}

void ReadQfen(Board& board, const Parts& fields) {
  ReadMen(board, fields[0]);
  board.turn = ReadSeat(board, fields[1][0]);
  for (const std::string& square : Cut(fields[2], ',')) {
    if (square != "-") ReadEnPassant(board, square);
  }
  board.quiet = std::stoi(fields[3]);
  board.round = std::stoi(fields[4]);
  for (int seat = 0; seat < 4; ++seat) board.out[seat] = !board.KingOf(seat);
}

void ReadFen4(Board& board, const Parts& fields) {
  ReadMen(board, fields.back());
  board.turn = ReadSeat(board, fields[0][0]);
  for (int seat = 0; seat < 4; ++seat) {
    const auto flag = [&](int field) { return Cut(fields[field], ',')[seat] == "1"; };
    board.out[seat] = flag(1);
    board.castling[seat] = {flag(2), flag(3)};
    if (board.is_ffa()) board.points[seat] = std::stoi(Cut(fields[4], ',')[seat]);
    if (fields[6].starts_with("{'resigned'")) {
      board.zombie[seat] = Cut(Cut(fields[6], '(')[1], ',')[seat].starts_with("true");
    }
  }
  DropLostCastlingRights(board);
  board.quiet = std::stoi(fields[5]);
  if (!fields[6].starts_with('{')) return;
  for (const std::string& entry : Cut(fields[6], '\'')) {
    if (Cut(entry, ':').size() == 2 && std::isalpha(entry[0]) != 0) ReadEnPassant(board, entry);
  }
}

std::string WriteCell(const Board& board, Cell cell) {
  if (!board.Has(cell)) return "x";
  const Man man = board[cell];
  std::string text = {board.seat_letters()[man.owner], man.kind};
  if (man.kind == 'P' && !board.is_4pc()) text += man.heading;
  return man.grey ? 'd' + text : text;
}

std::string WriteMen(const Board& board) {
  Parts rows;
  for (int rank = 14; rank >= 1; --rank) {
    Parts cells;
    int run = 0;
    for (int file = 1; file <= 14; ++file) {
      const bool is_empty = board.Has({file, rank}) && !board[{file, rank}];
      if (is_empty) ++run;
      if (run > 0 && (!is_empty || file == 14)) {
        cells.push_back(std::to_string(std::exchange(run, 0)));
      }
      if (!is_empty) cells.push_back(WriteCell(board, {file, rank}));
    }
    rows.push_back(Join(cells, ','));
  }
  return Join(rows, '/');
}

std::string WriteQfen(const Board& board) {
  Parts skipped;
  for (const std::optional<EnPassant>& right : board.en_passant) {
    if (right) skipped.push_back(CellName(right->skipped));
  }
  return Join({WriteMen(board), std::string(1, board.seat_letters()[board.turn]),
               skipped.empty() ? "-" : Join(skipped, ','), std::to_string(board.quiet),
               std::to_string(board.round)},
              ' ');
}

std::string WriteFen4(const Board& board) {
  Parts dead;
  Parts short_side;
  Parts long_side;
  Parts rights;
  Parts points;
  Parts resigned;
  for (int seat = 0; seat < 4; ++seat) {
    dead.emplace_back(board.out[seat] ? "1" : "0");
    short_side.emplace_back(board.castling[seat][0] ? "1" : "0");
    long_side.emplace_back(board.castling[seat][1] ? "1" : "0");
    points.push_back(std::to_string(board.points[seat]));
    resigned.emplace_back(board.zombie[seat] ? "true" : "null");
    const std::optional<EnPassant>& right = board.en_passant[seat];
    rights.push_back(right ? '\'' + CellName(right->skipped) + ':' + CellName(right->pawn) + '\''
                           : "''");
  }
  Parts fields = {std::string(1, "RBYG"[board.turn]),
                  Join(dead, ','),
                  Join(short_side, ','),
                  Join(long_side, ','),
                  Join(points, ','),
                  std::to_string(board.quiet)};
  Parts extras;
  if (std::count(resigned.begin(), resigned.end(), "null") < 4) {
    extras.push_back("'resigned':(" + Join(resigned, ',') + ")");
  }
  if (std::count(rights.begin(), rights.end(), "''") < 4) {
    extras.push_back("'enPassant':(" + Join(rights, ',') + ")");
  }
  if (!extras.empty()) fields.push_back('{' + Join(extras, ',') + '}');
  fields.push_back(WriteMen(board));
  return Join(fields, '-');
}

}  // namespace

Board ReadFen(Variant variant, const std::string& fen) {
  Board board{.variant = variant};
  board.is_4pc() ? ReadFen4(board, Cut(fen, '-')) : ReadQfen(board, Cut(fen, ' '));
  board.en_passant[board.turn].reset();
  return board;
}

std::string WriteFen(const Board& board) {
  return board.is_4pc() ? WriteFen4(board) : WriteQfen(board);
}

std::string Identity(Board board) {
  if (board.is_ffa()) {
    board.points = {};
    board.en_passant = {};
  } else {
    board.out = {};
  }
  board.quiet = 0;
  board.round = 1;
  return WriteFen(board);
}

}  // namespace quatro::reference
