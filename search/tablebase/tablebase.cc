#include "search/tablebase/tablebase.h"

#include <tuple>

#include "engine/board/rays.h"
#include "eval/terms.h"

namespace quatro {
namespace {

constexpr int kSymmetries = 8;

const Rules& TablebaseRules() { return RulesOf(Variant::kQuatrochess); }

// A symmetry's three bits mirror the files, the ranks and the diagonal.
constexpr Square Image(Square square, int symmetry) {
  const int file = (symmetry & 1) != 0 ? kBoardSize + 1 - square.file() : square.file();
  const int rank = (symmetry & 2) != 0 ? kBoardSize + 1 - square.rank() : square.rank();
  return (symmetry & 4) != 0 ? Square(rank, file) : Square(file, rank);
}

Bitboard Image(const Bitboard& bitboard, int symmetry) {
  if (symmetry == 0) return bitboard;
  Bitboard image;
  bitboard.ForEach([&](Square square) { image |= Bitboard::Of(Image(square, symmetry)); });
  return image;
}

// The triangle a1-g1-g7, where the stronger king is kept.
constexpr bool IsHome(Square square) {
  return square.rank() <= square.file() && square.file() <= kBoardSize / 2;
}

// The bare king is no blocker: it cannot hide behind itself.
Bitboard PieceAttacks(Kind kind, Square piece, Square king) {
  return AttacksOf(kind, piece, TablebaseRules().walls | Bitboard::Of(king)) &
         TablebaseRules().board;
}

template <typename Visit>
void ForEachSlice(Visit visit) {
  static constexpr Bitboard kHome = Bitboard::Where(IsHome);
  const Bitboard& board = TablebaseRules().board;
  (board & kHome).ForEach([&](Square king) {
    (board - Bitboard::Of(king)).ForEach([&](Square piece) { visit(king, piece); });
  });
}

}  // namespace

std::optional<Square> Tablebase::LonePiece(const Position& position) {
  if (position.alive().size() != 2 || position.pieces().size() != 3 || position.is_won() ||
      position.rules().first_loss_ends_game || !position.pawns().empty()) {
    return std::nullopt;
  }
  return position.pieces().Find([&](Square square) { return position.at(square).kind() != kKing; });
}

size_t Tablebase::SliceIndex(Square king, Square piece) {
  return SquareClass(king) * Square::kCount + piece.index();
}

Tablebase::Tablebase(Kind kind)
    : kind_(kind), slices_(kSquareClassCount * Square::kCount), moves_to_lose_(slices_.size()) {
  ForEachSlice([&](Square king, Square piece) {
    slices_[SliceIndex(king, piece)].unattacked = TablebaseRules().board - Bitboard::Of(king) -
                                                  KingReach(king) - PieceAttacks(kind, piece, king);
  });
}

// The bare king is lost if no neighbouring square is both unattacked and not known to lose. That
// takes in mate and stalemate. An unguarded piece's square always saves it.
Bitboard Tablebase::NewlyLost(Square king, Square piece) const {
  const Slice& slice = slices_[SliceIndex(king, piece)];
  const Bitboard places =
      TablebaseRules().board - Bitboard::Of(king) - Bitboard::Of(piece) - KingReach(king);
  return places - (slice.unattacked - slice.won).Neighbours() - slice.lost;
}

// Moves are reversible, so the squares that a piece could have come from are those it can go to.
// The bare king cannot have been in the way, or it would have stood attacked.
void Tablebase::MarkWinsLeadingTo(Square king, Square piece, const Bitboard& lost) {
  const auto mark = [&](Square king_before, Square piece_before, const Bitboard& places) {
    Slice& slice = slices_[SliceIndex(king_before, piece_before)];
    slice.won |= (places & slice.unattacked) - Bitboard::Of(piece_before);
  };
  (PieceAttacks(kind_, piece, king) - Bitboard::Of(king)).ForEach([&](Square from) {
    mark(king, from, lost);
  });
  ((KingReach(king) & TablebaseRules().board) - Bitboard::Of(piece)).ForEach([&](Square from) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      if (!IsHome(Image(from, symmetry))) continue;
      mark(Image(from, symmetry), Image(piece, symmetry), Image(lost, symmetry));
    }
  });
}

void Tablebase::Step() {
  std::vector<std::tuple<Square, Square, Bitboard>> news;
  ForEachSlice([&](Square king, Square piece) {
    if (const Bitboard lost = NewlyLost(king, piece); !lost.empty())
      news.emplace_back(king, piece, lost);
  });
  for (const auto& [king, piece, lost] : news) {
    const size_t index = SliceIndex(king, piece);
    slices_[index].lost |= lost;
    lost.ForEach([&](Square square) { moves_to_lose_[index][square.index()] = moves_; });
    MarkWinsLeadingTo(king, piece, lost);
  }
  ++moves_;
  complete_ = news.empty();
}

std::optional<int> Tablebase::MovesToLose(Square king, Square piece, Square bare_king) const {
  int symmetry = 0;
  while (!IsHome(Image(king, symmetry))) ++symmetry;
  const size_t index = SliceIndex(Image(king, symmetry), Image(piece, symmetry));
  const Square place = Image(bare_king, symmetry);
  if (!slices_[index].lost.contains(place)) return std::nullopt;
  return moves_to_lose_[index][place.index()];
}

}  // namespace quatro
