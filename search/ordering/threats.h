#pragma once

#include <algorithm>
#include <array>

#include "eval/attack_map.h"
#include "eval/worth.h"
#include "search/ordering/see.h"

namespace quatro {

// What a seat's pieces risk on each square, read off an attack map. On a crowded board it is many
// times quicker than SEE, and it seldom disagrees.
class Threats {
 public:
  Threats(const AttackMap& map, Seat seat) : attacked_(map.AttackedByEnemies(seat)) {
    Bitboard so_far;
    for (size_t tier = 0; tier < kKindsByWorth.size(); ++tier) {
      so_far |= map.OfEnemies(
          seat, [&](const SeatAttacks& enemy) { return enemy.by_kind[kKindsByWorth[tier]]; });
      attacked_by_up_to_[tier] = so_far;
    }
    guarded_ = map.zone(seat);
    const auto guard = [&](const Bitboard& squares) {
      guarded_twice_ |= guarded_ & squares;
      guarded_ |= squares;
    };
    guard(map.coverage(seat).by_kind[kPawn]);
    const Position& position = map.position();
    const Bitboard officers =
        position.pieces(seat) - map.pawns() - Bitboard::Of(position.king(seat));
    for (const Square square : SquareList(officers)) guard(map.attacks(square));
    if (!position.AreEnemies(seat, Opposite(seat))) guard(map.coverage(Opposite(seat)).all);
  }

  const Bitboard& attacked() const { return attacked_; }

  // What a piece loses by staying on its square.
  int LossIfStaying(Piece piece, Square square) const {
    return Loss(piece, square, guarded_.contains(square));
  }

  // What a quiet move saves, less what it puts at risk.
  int Relief(const Position& position, Move move) const {
    const Square from = move.from();
    const int saved = attacked_.contains(from) ? LossIfStaying(position.at(from), from) : 0;
    return attacked_.contains(move.to()) ? saved + Exchange(position, move) : saved;
  }

  // What a move of this seat wins, less what it puts at risk.
  int Exchange(const Position& position, Move move) const {
    const Piece piece = position.at(move.from());
    const bool is_capture = static_cast<bool>(position.at(move.to()));
    if (move.is_promotion()) return See(position, move);
    if (!attacked_.contains(move.to())) return RoughWorth(position.at(move.to()));
    // But for a pawn's step, the piece is itself one of those who guard the square.
    const Bitboard& guarded = piece.is_pawn() && !is_capture ? guarded_ : guarded_twice_;
    if (!is_capture) return -Loss(piece, move.to(), guarded.contains(move.to()));
    const int prize = RoughWorth(position.at(move.to()));
    const bool may_pay = prize + Cheapest(move.to()) > RoughWorth(piece);
    return guarded.contains(move.to()) && may_pay ? See(position, move) : prize - RoughWorth(piece);
  }

 private:
  int Cheapest(Square square) const {
    for (size_t tier = 0; tier < kKindsByWorth.size(); ++tier) {
      if (attacked_by_up_to_[tier].contains(square)) return RoughWorth(kKindsByWorth[tier]);
    }
    return RoughWorth(kKing);
  }

  int Loss(Piece piece, Square square, bool is_guarded) const {
    if (piece.kind() == kKing) return 0;
    return std::max(RoughWorth(piece) - (is_guarded ? Cheapest(square) : 0), 0);
  }

  Bitboard attacked_;
  Bitboard guarded_;
  Bitboard guarded_twice_;
  std::array<Bitboard, kKindsByWorth.size()> attacked_by_up_to_;
};

// Whether the mover can promote, or attacks a piece that is unguarded or not much less than its
// attacker.
inline bool MayGainByCapture(const AttackMap& map) {
  const Position& position = map.position();
  const SeatAttacks& own = map.coverage(position.turn());
  const Bitboard prey = own.all & position.enemies(position.turn());
  if (!prey.empty()) {
    if (!(prey - map.AttackedByEnemies(position.turn())).empty()) return true;
    for (const Square square : SquareList(prey)) {
      if (RoughWorth(position.at(square)) + RoughWorth(kPawn) >= own.CheapestAttacker(square))
        return true;
    }
  }
  return MayPromote(position);
}

}  // namespace quatro
