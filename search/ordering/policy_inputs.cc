#include "search/ordering/policy_inputs.h"

#include "eval/terms/kings.h"

namespace quatro {
namespace {

using BytePerSquare = std::array<uint8_t, Square::kCount>;

// In bytes, so that the compiler takes many squares at a time.
void LowerToDistancesFrom(Square king, BytePerSquare& distances) {
  static constexpr auto kLines = [] {
    std::array<BytePerSquare, 2> lines{};
    for (int index = 0; index < Square::kCount; ++index) {
      lines[0][index] = Square(index).file();
      lines[1][index] = Square(index).rank();
    }
    return lines;
  }();
  const auto gap = [](uint8_t a, uint8_t b) -> uint8_t { return std::max(a, b) - std::min(a, b); };
  for (int index = 0; index < Square::kCount; ++index) {
    const uint8_t files = gap(kLines[0][index], king.file());
    const uint8_t ranks = gap(kLines[1][index], king.rank());
    const uint8_t so_far = distances[index];
    distances[index] = std::min(so_far, std::max(files, ranks));
  }
}

}  // namespace

KingDistances::KingDistances(const Position& position) {
  constexpr uint8_t kFar = 10;
  BytePerSquare own;
  own.fill(kFar);
  BytePerSquare enemy = own;
  LowerToDistancesFrom(position.king(position.turn()), own);
  for (const Seat seat : position.alive() - position.SideOf(position.turn())) {
    LowerToDistancesFrom(position.king(seat), enemy);
  }
  for (int index = 0; index < Square::kCount; ++index) {
    // 1 to 5 steps have a band each, then come 6 or 7, 8 or 9, and the rest.
    const uint8_t near = enemy[index] - (enemy[index] > 0 ? 1 : 0);
    const uint8_t far = 2 + (enemy[index] >> 1);
    codes_[index] = std::min(near, far) + (own[index] == 1 ? 8 : 0) + (own[index] == 2 ? 16 : 0);
  }
}

PolicyInputs::PolicyInputs(const AttackMap& map)
    : map_(map),
      position_(map.position()),
      mover_(position_.turn()),
      enemies_(position_.alive() - position_.SideOf(mover_)),
      threats_(map, mover_),
      contacts_(map, mover_),
      checks_(position_),
      distances_(position_),
      contested_(threats_.attacked() | map.blockers()),
      lines_{map.coverage(mover_).by_kind[kQueen], map.coverage(mover_).by_kind[kRook],
             map.coverage(mover_).by_kind[kBishop], checks_.open_lines()} {
  for (const Seat enemy : enemies_) {
    telling_ |= Bitboard::Of(position_.king(enemy));
    if (position_.in_check().contains(enemy)) telling_ |= map.flights(enemy);
    officers_[SeatsBetween(mover_, enemy) - 1] =
        position_.pieces(enemy) - map.pawns() - map.pieces(enemy, kKing);
  }
  ForEachCheck(map, mover_, [&](Seat /*enemy*/, Kind /*kind*/, const Bitboard& squares) {
    safe_checks_ |= squares - map.Guarded(mover_);
  });
  for (const Square square : SquareList(position_.pieces(mover_) & threats_.attacked())) {
    worst_loss_ = std::max(worst_loss_, threats_.LossIfStaying(position_.at(square), square));
  }
}

}  // namespace quatro
