#pragma once

#include <algorithm>
#include <array>

#include "eval/attack_map.h"
#include "eval/worth.h"

namespace quatro {

// Whom a seat's piece would threaten, and whom it would guard, from the square that it moves to.
class Contacts {
 public:
  // In rough worth, of the greatest piece.
  struct Stakes {
    int threatened = 0;
    int guarded = 0;
  };

  Contacts(const AttackMap& map, Seat seat)
      : hanging_((map.position().pieces(seat) & map.AttackedByEnemies(seat)) - map.Guarded(seat) -
                 map.pieces(seat, kKing)) {
    const SeatSet enemies = map.position().alive() - map.position().SideOf(seat);
    for (const Seat enemy : enemies) {
      loose_ |= map.position().pieces(enemy) - map.Guarded(enemy) - map.pieces(enemy, kKing);
    }
    Bitboard of_interest = of_interest_[kKing] = loose_ | hanging_;
    std::for_each(kKindsByWorth.rbegin(), kKindsByWorth.rend(), [&](Kind kind) {
      of_interest_[kind] = of_interest;
      for (const Seat enemy : enemies) of_interest |= map.pieces(enemy, kind);
    });
  }

  // `attacks` are those of the piece where it arrives.
  Stakes After(const Position& position, Move move, const Bitboard& attacks) const {
    const Piece piece = position.at(move.from());
    Stakes stakes;
    for (const Square square :
         SquareList((attacks & of_interest_[piece.kind()]) - Bitboard::Of(move.from()))) {
      const int worth = RoughWorth(position.at(square));
      if (hanging_.contains(square)) {
        stakes.guarded = std::max(stakes.guarded, worth);
      } else {
        const int price = loose_.contains(square) ? 0 : RoughWorth(piece);
        stakes.threatened = std::max(stakes.threatened, worth - price);
      }
    }
    return stakes;
  }

 private:
  Bitboard hanging_;  // The seat's pieces that are attacked and unguarded.
  Bitboard loose_;    // The enemies that are unguarded.
  // By the kind that moves: both of those, and the enemies that are greater than it.
  std::array<Bitboard, kKindCount> of_interest_;
};

}  // namespace quatro
