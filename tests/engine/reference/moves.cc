#include "tests/engine/reference/moves.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <utility>

namespace quatro::reference {
namespace {

Cell StepToward(Cell from, Cell to) {
  return {std::clamp(to.file - from.file, -1, 1), std::clamp(to.rank - from.rank, -1, 1)};
}

bool IsClearBetween(const Board& board, Cell from, Cell to) {
  const Cell step = StepToward(from, to);
  for (Cell cell = from + step; cell != to; cell = cell + step) {
    if (!board.Has(cell) || board[cell]) return false;
  }
  return true;
}

// Whether the man on `from` could capture on `to`.
bool Reaches(const Board& board, Cell from, Cell to) {
  const Cell way = to - from;
  const int less = std::min(std::abs(way.file), std::abs(way.rank));
  const int more = std::max(std::abs(way.file), std::abs(way.rank));
  const auto leaps = [&](int one, int other) { return less == one && more == other; };
  const auto as_rook = [&] { return less == 0 && more > 0 && IsClearBetween(board, from, to); };
  const auto as_bishop = [&] {
    return less == more && less > 0 && IsClearBetween(board, from, to);
  };
  switch (board[from].kind) {
    // clang-format off
    case 'Q': case 'D': return as_rook() || as_bishop();
    case 'R': return as_rook();
    case 'B': return as_bishop();
    case 'N': return leaps(1, 2);
    case 'C': return as_rook() || leaps(1, 2);
    case 'A': return as_bishop() || leaps(1, 2);
    case 'W': return leaps(0, 1);
    case 'F': return leaps(1, 1);
    case 'L': return leaps(1, 3);
    case 'G': return leaps(1, 4);
    case 'K': case 'M': return more == 1;
    // clang-format on
    default:
      return leaps(1, 1) && LineOf(to, board[from].heading) > LineOf(from, board[from].heading);
  }
}

bool HoldsEnemy(const Board& board, Cell cell, int seat) {
  return board[cell] && !board[cell].grey && board.AreEnemies(board[cell].owner, seat);
}

bool IsAttacked(const Board& board, Cell target, int seat) {
  return std::any_of(AllCells().begin(), AllCells().end(), [&](Cell cell) {
    return HoldsEnemy(board, cell, seat) && Reaches(board, cell, target);
  });
}

bool IsStartSquare(const Board& board, Cell cell, char heading) {
  if (board.is_4pc()) return LineOf(cell, heading) == 2;
  const int lane = heading == 'n' || heading == 's' ? cell.file : cell.rank;
  return LineOf(cell, heading) == 5 && (lane <= 4 || lane >= 11);
}

// The enemy pawn that skipped `cell`, if it may still be taken.
std::optional<Cell> PawnThatSkipped(const Board& board, Cell cell, int capturer) {
  for (int seat = 0; seat < 4; ++seat) {
    const std::optional<EnPassant>& right = board.en_passant[seat];
    if (right && right->skipped == cell && board.AreEnemies(seat, capturer)) return right->pawn;
  }
  return std::nullopt;
}

std::optional<Manner> PawnManner(const Board& board, Cell from, Cell to) {
  const Man pawn = board[from];
  if (Reaches(board, from, to)) {
    if (PawnThatSkipped(board, to, pawn.owner)) return Manner::kEnPassant;
    return board[to] ? std::optional(Manner::kPlain) : std::nullopt;
  }
  const Cell ahead = from + Ahead(pawn.heading);
  if (board[to]) return std::nullopt;
  if (to == ahead) return Manner::kPlain;
  if (to == ahead + Ahead(pawn.heading) && IsStartSquare(board, from, pawn.heading) &&
      IsClearBetween(board, from, to)) {
    return Manner::kDoubleStep;
  }
  return std::nullopt;
}

void AddMovesBetween(const Board& board, Cell from, Cell to, std::vector<Move>& moves) {
  const Man man = board[from];
  if (!board.Has(to) || (board[to] && !board[to].grey && !HoldsEnemy(board, to, man.owner))) return;
  if (man.kind != 'P') {
    if (Reaches(board, from, to)) moves.push_back({from, to});
    return;
  }
  const std::optional<Manner> manner = PawnManner(board, from, to);
  if (!manner) return;
  if (board.is_ffa()) {
    moves.push_back({from, to, *manner, LineOf(to, man.heading) == 8 ? 'D' : '\0'});
    return;
  }
  if (LineOf(to, man.heading) != (board.is_4pc() ? 11 : 14)) {
    moves.push_back({from, to, *manner});
    return;
  }
  for (const char kind : board.is_4pc() ? "QRBN" : board.promotions) {
    moves.push_back({from, to, *manner, kind});
  }
}

// The square at one end of the seat's back line that is 3 (short) or 4 (long) from his king.
std::optional<Cell> RookHome(const Board& board, int seat, int side) {
  constexpr std::array<std::array<Cell, 2>, 4> kEnds = {
      {{{{4, 1}, {11, 1}}}, {{{1, 4}, {1, 11}}}, {{{4, 14}, {11, 14}}}, {{{14, 4}, {14, 11}}}}};
  for (const auto& [end, other_end] :
       {std::pair(kEnds[seat][0], kEnds[seat][1]), std::pair(kEnds[seat][1], kEnds[seat][0])}) {
    Cell cell = end;
    for (int step = 0; step < 3 + side; ++step) cell = cell + StepToward(end, other_end);
    if (board[cell].kind == 'K' && board[cell].owner == seat) return end;
  }
  return std::nullopt;
}

void AddCastlings(const Board& board, int seat, std::vector<Move>& moves) {
  for (int side = 0; side < 2; ++side) {
    if (!board.castling[seat][side]) continue;
    const Cell king = board.KingOf(seat).value();
    const Cell rook = RookHome(board, seat, side).value();
    const Cell step = StepToward(king, rook);
    if (IsClearBetween(board, king, rook) && !IsAttacked(board, king, seat) &&
        !IsAttacked(board, king + step, seat)) {
      moves.push_back({king, king + step + step, Manner::kCastling});
    }
  }
}

void MoveCastlingRook(Board& board, const Move& move) {
  const Cell step = StepToward(move.from, move.to);
  Cell rook = move.to + step;
  while (!board[rook]) rook = rook + step;
  board[move.from + step] = std::exchange(board[rook], {});
}

void EndSpoiltEnPassantRights(Board& board, const Move& move) {
  for (std::optional<EnPassant>& right : board.en_passant) {
    if (!right) continue;
    const bool pawn_captured = move.to == right->pawn || !board[right->pawn];
    if (pawn_captured || (move.to == right->skipped && !board.is_4pc())) right.reset();
  }
}

}  // namespace

std::string Move::Name() const {
  std::string name = CellName(from) + CellName(to);
  if (promotion != 0) name += static_cast<char>(std::tolower(promotion));
  return name;
}

bool InCheck(const Board& board, int seat) {
  return IsAttacked(board, board.KingOf(seat).value(), seat);
}

std::vector<Cell> Checkers(const Board& board, int seat) {
  const Cell king = board.KingOf(seat).value();
  std::vector<Cell> cells = AllCells();
  std::erase_if(cells, [&](Cell cell) {
    return !HoldsEnemy(board, cell, seat) || !Reaches(board, cell, king);
  });
  return cells;
}

bool GivesCheck(const Board& board, int attacker, int seat) {
  return std::ranges::any_of(Checkers(board, seat),
                             [&](Cell cell) { return board[cell].owner == attacker; });
}

std::vector<Move> LegalMoves(const Board& board, int seat) {
  std::vector<Move> moves;
  for (const Cell from : AllCells()) {
    if (!board[from] || board[from].grey || board[from].owner != seat) continue;
    for (const Cell to : AllCells()) AddMovesBetween(board, from, to, moves);
  }
  AddCastlings(board, seat, moves);
  std::erase_if(moves, [&](const Move& move) {
    if (board.is_4pc_teams() && board[move.to].kind == 'K') return false;
    Board after = board;
    MoveMen(after, move);
    return InCheck(after, seat);
  });
  return moves;
}

std::vector<Man> MoveMen(Board& board, const Move& move) {
  const Man man = std::exchange(board[move.from], {});
  std::vector<Man> captured = {board[move.to]};
  if (!board.zombie[man.owner]) ++board.quiet;
  if (man.kind == 'P' || (board[move.to] && !board[move.to].grey)) board.quiet = 0;
  board[move.to] = move.promotion != 0 ? Man{move.promotion, man.owner} : man;
  if (move.manner == Manner::kEnPassant) {
    captured.push_back(
        std::exchange(board[PawnThatSkipped(board, move.to, man.owner).value()], {}));
  }
  if (move.manner == Manner::kCastling) MoveCastlingRook(board, move);
  EndSpoiltEnPassantRights(board, move);
  if (move.manner == Manner::kDoubleStep) {
    board.en_passant[man.owner] = {move.from + Ahead(man.heading), move.to};
  }
  if (man.kind == 'K') board.castling[man.owner] = {};
  DropLostCastlingRights(board);
  return captured;
}

void DropLostCastlingRights(Board& board) {
  for (int seat = 0; seat < 4; ++seat) {
    for (int side = 0; side < 2; ++side) {
      if (!board.castling[seat][side]) continue;
      const std::optional<Cell> rook = RookHome(board, seat, side);
      board.castling[seat][side] = rook && board[*rook].kind == 'R' && board[*rook].owner == seat;
    }
  }
}

}  // namespace quatro::reference
