#include "search/tablebase/tablebase.h"

#include <algorithm>
#include <bit>

#include "engine/board/rays.h"
#include "engine/learning/action.h"
#include "eval/drawn_material.h"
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

Placement Image(const Placement& at, int symmetry) {
  return {Image(at.king, symmetry), Image(at.first, symmetry),
          at.second ? Image(at.second, symmetry) : Square()};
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

Bitboard Occupied(const Placement& at) {
  return Bitboard::Of(at.king) | Bitboard::Of(at.first) | Bitboard::Of(at.second);
}

// The squares that the second piece can have. Without one, that is no square.
Bitboard SecondSquares(const Material& material, Square king, Square first) {
  if (!material.second) return Bitboard::Of(Square());
  static constexpr Bitboard kDark =
      Bitboard::Where([](Square square) { return AreOfOneColour(square, Square(1, 1)); });
  const Bitboard squares = TablebaseRules().board - Occupied({king, first});
  if (!material.on_one_colour) return squares;
  return kDark.contains(first) == *material.on_one_colour ? squares & kDark : squares - kDark;
}

}  // namespace

Tablebase::Tablebase(const Material& material, int most_moves)
    : material_(material),
      most_moves_(most_moves),
      columns_(material.second ? Column(Square(kBoardSize, kBoardSize)) + 1 : 1),
      bits_(std::bit_width(static_cast<unsigned>(most_moves + 1))),
      rows_(kSquareClassCount * Square::kCount) {
  static constexpr Bitboard kHome = Bitboard::Where(IsHome);
  const Bitboard& board = TablebaseRules().board;
  const size_t row_size = (1 + bits_) * columns_;
  const size_t size = (board & kHome).size() * board.size() * row_size;
  if (!material.second) {
    planes_of_one_.resize(size);
  } else if (!planes_of_two_.Resize(static_cast<int>(size * sizeof(Bitboard) >> 20) + 1).ok()) {
    return;
  }
  Bitboard* planes = material.second ? planes_of_two_.As<Bitboard>().data() : planes_of_one_.data();
  for (const Square king : SquareList(board & kHome)) {
    for (const Square first : SquareList(board - Bitboard::Of(king))) {
      rows_[RowIndex(king, first)] = {.stale = SecondSquares(material, king, first),
                                      .planes = planes,
                                      .king = king,
                                      .first = first};
      planes += row_size;
    }
  }
  if (!material.second) return;
  singles_.emplace_back(Material{material.first}, most_moves);
  singles_.emplace_back(Material{*material.second}, most_moves);
}

size_t Tablebase::RowIndex(Square king, Square first) {
  return SquareClass(king) * Square::kCount + first.index();
}

// If only one colour is of use, two neighbours share a column.
size_t Tablebase::Column(Square second) const {
  if (!second) return 0;
  const int number = PlaneIndex(second);
  return material_.on_one_colour ? number / 2 : number;
}

const Bitboard& Tablebase::Won(const Placement& placement) const {
  return rows_[RowIndex(placement.king, placement.first)].planes[Column(placement.second)];
}

// With the squares of unguarded pieces. The bare king is no blocker: it cannot hide behind itself.
Bitboard Tablebase::Unattacked(const Placement& placement) const {
  const Bitboard blockers = TablebaseRules().walls | Occupied(placement);
  Bitboard attacked =
      KingReach(placement.king) | AttacksOf(material_.first, placement.first, blockers);
  if (material_.second) attacked |= AttacksOf(*material_.second, placement.second, blockers);
  return TablebaseRules().board - Bitboard::Of(placement.king) - attacked;
}

// The pieces that the bare king would take only to lose against the other.
Bitboard Tablebase::LosingCaptures(const Placement& placement) const {
  if (singles_.empty() || moves_ == 0) return {};
  return (singles_[0].Won({placement.king, placement.first}) & Bitboard::Of(placement.second)) |
         (singles_[1].Won({placement.king, placement.second}) & Bitboard::Of(placement.first));
}

// The bare king is lost if no neighbouring square is both unattacked and not known to lose. That
// takes in checkmate and stalemate.
void Tablebase::FindLosses(Row& row) {
  if (singles_changed_ && row.king) row.stale = SecondSquares(material_, row.king, row.first);
  for (const Square second : SquareList(row.stale)) {
    const Placement placement = {row.king, row.first, second};
    const Bitboard occupied = Occupied(placement);
    Bitboard* const planes = &row.planes[Column(second)];
    const Bitboard escapes =
        Unattacked(placement) - (planes[0] - occupied) - LosingCaptures(placement);
    Bitboard lost = TablebaseRules().board - occupied - KingReach(row.king) - escapes.Neighbours();
    for (int bit = 0; bit < bits_; ++bit) lost -= planes[(1 + bit) * columns_];
    if (lost.empty()) continue;
    for (int bit = 0; bit < bits_; ++bit) {
      if (((moves_ + 1) >> bit & 1) != 0) planes[(1 + bit) * columns_] |= lost;
    }
    row.fresh |= Bitboard::Of(second);
    longest_win_ = moves_;
  }
  row.stale = {};
}

void Tablebase::MarkWins(Row& row) {
  for (const Square second : SquareList(row.fresh)) {
    // Nothing is lost in more moves, so no other number has all the bits of this one.
    Bitboard lost = TablebaseRules().board;
    for (int bit = 0; bit < bits_; ++bit) {
      if (((moves_ + 1) >> bit & 1) != 0) lost &= row.planes[(1 + bit) * columns_ + Column(second)];
    }
    MarkWinsLeadingTo({row.king, row.first, second}, lost);
  }
  row.fresh = {};
}

// Moves are reversible, so the squares that a piece could have come from are those it can go to.
// This also marks places where the bare king would have stood attacked, which nobody asks about.
void Tablebase::MarkWinsLeadingTo(const Placement& placement, const Bitboard& lost) {
  const auto mark = [&](const Placement& before, const Bitboard& places) {
    Row& row = rows_[RowIndex(before.king, before.first)];
    row.planes[Column(before.second)] |= places;
    row.stale |= Bitboard::Of(before.second);
  };
  const Bitboard blockers = TablebaseRules().walls | Occupied(placement);
  const auto origins = [&](Kind kind, Square square) {
    return SquareList(AttacksOf(kind, square, blockers) - blockers);
  };
  const auto [king, first, second] = placement;
  for (const Square from : origins(material_.first, first)) mark({king, from, second}, lost);
  if (material_.second) {
    for (const Square from : origins(*material_.second, second)) mark({king, first, from}, lost);
  }
  for (const Square from : SquareList(KingReach(king) - blockers)) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      if (!IsHome(Image(from, symmetry))) continue;
      mark(Image(Placement{from, first, second}, symmetry), Image(lost, symmetry));
    }
  }
}

void Tablebase::EndPass() {
  next_row_ = 0;
  if (pass_ == Pass::kFindLosses) {
    pass_ = Pass::kMarkWins;
    return;
  }
  pass_ = Pass::kFindLosses;
  for (Tablebase& single : singles_) single.Deepen();
  singles_changed_ = std::ranges::count(singles_, moves_, &Tablebase::longest_win) > 0;
  complete_ = moves_ == most_moves_ || (longest_win_ < moves_ && !singles_changed_);
  ++moves_;
}

void Tablebase::Step() {
  constexpr size_t kPlacementsAStep = 4096;
  const size_t end = std::min(next_row_ + kPlacementsAStep / columns_, rows_.size());
  for (; next_row_ < end; ++next_row_) {
    pass_ == Pass::kFindLosses ? FindLosses(rows_[next_row_]) : MarkWins(rows_[next_row_]);
  }
  if (next_row_ == rows_.size()) EndPass();
}

void Tablebase::Deepen() {
  for (const int moves = moves_; !complete_ && moves_ == moves;) Step();
}

std::optional<int> Tablebase::MovesToLose(const Ending& ending) const {
  if (ending.material != material_) {
    return singles_[ending.material.first == material_.first ? 0 : 1].MovesToLose(ending);
  }
  int symmetry = 0;
  while (!IsHome(Image(ending.placement.king, symmetry))) ++symmetry;
  const auto [king, first, second] = Image(ending.placement, symmetry);
  const Bitboard* const planes = &rows_[RowIndex(king, first)].planes[Column(second)];
  const Square bare_king = Image(ending.bare_king, symmetry);
  int number = 0;
  for (int bit = 0; bit < bits_; ++bit) {
    if (planes[(1 + bit) * columns_].contains(bare_king)) number |= 1 << bit;
  }
  return number > 0 ? std::optional(number - 1) : std::nullopt;
}

double Tablebase::WonFraction() const {
  double won = 0;
  double all = 0;
  for (const Row& row : rows_) {
    if (!row.king) continue;
    const int images = row.king.file() == row.king.rank() ? kSymmetries / 2 : kSymmetries;
    for (const Square second : SquareList(SecondSquares(material_, row.king, row.first))) {
      const Placement placement = {row.king, row.first, second};
      const Bitboard places = Unattacked(placement) - Occupied(placement);
      all += images * places.size();
      won += images * (places & Won(placement)).size();
    }
  }
  return won / all;
}

}  // namespace quatro
