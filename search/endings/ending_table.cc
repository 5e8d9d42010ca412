#include "search/endings/ending_table.h"

#include <tuple>

#include "engine/board/rays.h"
#include "eval/terms.h"

namespace quatro {
namespace {

constexpr int kSymmetries = 8;

const Rules& EndingRules() { return RulesOf(Variant::kQuatrochess); }

// A symmetry's three bits mirror the files, the ranks and the diagonal.
constexpr Square Image(Square square, int symmetry) {
  const int file = (symmetry & 1) != 0 ? kBoardSize + 1 - square.file() : square.file();
  const int rank = (symmetry & 2) != 0 ? kBoardSize + 1 - square.rank() : square.rank();
  return (symmetry & 4) != 0 ? Square(rank, file) : Square(file, rank);
}

Mask Image(const Mask& mask, int symmetry) {
  if (symmetry == 0) return mask;
  Mask image;
  mask.ForEach([&](Square square) { image |= Mask::Of(Image(square, symmetry)); });
  return image;
}

// The triangle a1-g1-g7, where the stronger king is kept.
constexpr bool IsHome(Square square) {
  return square.rank() <= square.file() && square.file() <= kBoardSize / 2;
}

// The bare king is no blocker: he cannot hide behind himself.
Mask ManAttacks(Kind kind, Square man, Square king) {
  return AttacksOf(kind, man, EndingRules().walls | Mask::Of(king)) & EndingRules().board;
}

template <typename Visit>
void ForEachSlice(Visit visit) {
  static constexpr Mask kHome = Mask::Where(IsHome);
  const Mask& board = EndingRules().board;
  (board & kHome).ForEach([&](Square king) {
    (board - Mask::Of(king)).ForEach([&](Square man) { visit(king, man); });
  });
}

}  // namespace

std::optional<Square> EndingTable::LoneMan(const Position& position) {
  if (position.alive().size() != 2 || position.men().size() != 3 || position.is_won() ||
      position.rules().first_loss_ends_game || !position.pawns().empty()) {
    return std::nullopt;
  }
  return position.men().Find([&](Square square) { return position.at(square).kind() != kKing; });
}

size_t EndingTable::SliceIndex(Square king, Square man) {
  return SquareClass(king) * Square::kCount + man.index();
}

EndingTable::EndingTable(Kind kind)
    : kind_(kind), slices_(kSquareClassCount * Square::kCount), moves_to_lose_(slices_.size()) {
  ForEachSlice([&](Square king, Square man) {
    slices_[SliceIndex(king, man)].unattacked =
        EndingRules().board - Mask::Of(king) - KingReach(king) - ManAttacks(kind, man, king);
  });
}

// He is lost if no neighbouring square is both unattacked and not known to lose. That takes in
// mate and stalemate. An unguarded man's square always saves him.
Mask EndingTable::NewlyLost(Square king, Square man) const {
  const Slice& slice = slices_[SliceIndex(king, man)];
  const Mask places = EndingRules().board - Mask::Of(king) - Mask::Of(man) - KingReach(king);
  return places - (slice.unattacked - slice.won).Neighbours() - slice.lost;
}

// Moves are reversible, so the squares that a man could have come from are those he can go to. The
// bare king cannot have been in the way, or he would have stood attacked.
void EndingTable::MarkWinsLeadingTo(Square king, Square man, const Mask& lost) {
  const auto mark = [&](Square king_before, Square man_before, const Mask& places) {
    Slice& slice = slices_[SliceIndex(king_before, man_before)];
    slice.won |= (places & slice.unattacked) - Mask::Of(man_before);
  };
  (ManAttacks(kind_, man, king) - Mask::Of(king)).ForEach([&](Square from) {
    mark(king, from, lost);
  });
  ((KingReach(king) & EndingRules().board) - Mask::Of(man)).ForEach([&](Square from) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      if (!IsHome(Image(from, symmetry))) continue;
      mark(Image(from, symmetry), Image(man, symmetry), Image(lost, symmetry));
    }
  });
}

void EndingTable::Step() {
  std::vector<std::tuple<Square, Square, Mask>> news;
  ForEachSlice([&](Square king, Square man) {
    if (const Mask lost = NewlyLost(king, man); !lost.empty()) news.emplace_back(king, man, lost);
  });
  for (const auto& [king, man, lost] : news) {
    const size_t index = SliceIndex(king, man);
    slices_[index].lost |= lost;
    lost.ForEach([&](Square square) { moves_to_lose_[index][square.index()] = moves_; });
    MarkWinsLeadingTo(king, man, lost);
  }
  ++moves_;
  complete_ = news.empty();
}

std::optional<int> EndingTable::MovesToLose(Square king, Square man, Square bare_king) const {
  int symmetry = 0;
  while (!IsHome(Image(king, symmetry))) ++symmetry;
  const size_t index = SliceIndex(Image(king, symmetry), Image(man, symmetry));
  const Square place = Image(bare_king, symmetry);
  if (!slices_[index].lost.contains(place)) return std::nullopt;
  return moves_to_lose_[index][place.index()];
}

}  // namespace quatro
