#include "tests/engine/reference/board.h"

namespace quatro::reference {

bool Board::Has(Cell cell) const {
  const auto [file, rank] = cell;
  if (file < 1 || file > 14 || rank < 1 || rank > 14) return false;
  if (is_4pc()) return !((file <= 3 || file >= 12) && (rank <= 3 || rank >= 12));
  return !((file == 7 || file == 8) && (rank == 7 || rank == 8));
}

std::optional<Cell> Board::KingOf(int seat) const {
  for (const Cell cell : AllCells()) {
    const Man man = (*this)[cell];
    if (man.kind == 'K' && man.owner == seat && !man.grey) return cell;
  }
  return std::nullopt;
}

const std::vector<Cell>& AllCells() {
  static const std::vector<Cell> kCells = [] {
    std::vector<Cell> cells;
    for (int file = 1; file <= 14; ++file) {
      for (int rank = 1; rank <= 14; ++rank) cells.push_back({file, rank});
    }
    return cells;
  }();
  return kCells;
}

Cell Ahead(char heading) {
  if (heading == 'n') return {0, 1};
  if (heading == 's') return {0, -1};
  return {heading == 'e' ? 1 : -1, 0};
}

int LineOf(Cell cell, char heading) {
  if (heading == 'n') return cell.rank;
  if (heading == 's') return 15 - cell.rank;
  return heading == 'e' ? cell.file : 15 - cell.file;
}

std::string CellName(Cell cell) {
  return static_cast<char>('a' + cell.file - 1) + std::to_string(cell.rank);
}

}  // namespace quatro::reference
