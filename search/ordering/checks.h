#pragma once

#include <array>

#include "engine/board/rays.h"
#include "engine/movegen.h"
#include "engine/position.h"
#include "eval/attack_map.h"

namespace quatro {

// Of any piece, a pawn too.
inline Bitboard AttacksOf(Piece piece, Square square, const Bitboard& blockers) {
  return piece.is_pawn() ? PawnAttacks(Bitboard::Of(square), piece.heading())
                         : AttacksOf(piece.kind(), square, blockers);
}

// Whether one of `victims` is out, or the game is lost for somebody.
inline bool IsOut(const Position& position, SeatSet victims) {
  return !(victims - position.alive()).empty() || position.is_won() || IsMated(position);
}

inline bool Eliminates(const Position& position, Move move, SeatSet victims) {
  Position next;
  next.MakeMove(position, move);
  return IsOut(next, victims);
}

// The squares from which each way of moving would attack one of the mover's enemy kings.
class CheckSquares {
 public:
  explicit CheckSquares(const Position& position) : position_(position) {
    const Bitboard blockers = position.blockers();
    for (const Seat enemy : position.alive() - position.SideOf(position.turn())) {
      const Square king = position.king(enemy);
      squares_[kOrthogonalSlide] |= RookAttacks(king, blockers);
      squares_[kDiagonalSlide] |= BishopAttacks(king, blockers);
      for (const Way way : {kKnightLeap, kCamelLeap, kGiraffeLeap, kWazirStep, kFersStep}) {
        squares_[way] |= Reach(king, way);
      }
      for (const Heading heading : kHeadings) {
        squares_[PawnWay(heading)] |= PawnAttacks(Bitboard::Of(king), Turned(heading, 2));
      }
    }
  }

  Bitboard Of(Piece piece) const {
    const auto& ways = kWaysOfType[piece.type()];
    return squares_[ways[0]] | squares_[ways[1]];
  }

  // Leaves out checks that are uncovered, or given by a promoted piece.
  bool IsCheck(Move move) const {
    const auto& ways = kWaysOfType[position_.at(move.from()).type()];
    return squares_[ways[0]].contains(move.to()) || squares_[ways[1]].contains(move.to());
  }

  // Takes those in too, and some moves that give no check.
  bool MayCheck(Move move) const {
    return IsCheck(move) || move.is_promotion() || open_lines().contains(move.from());
  }
  // A piece that leaves one of these squares may uncover a check.
  Bitboard open_lines() const { return squares_[kOrthogonalSlide] | squares_[kDiagonalSlide]; }

  // Holds the end of every move that is a check, and few other squares.
  Bitboard Within(const SeatAttacks& movers) const {
    Bitboard squares;
    for (int kind = 0; kind < kKing; ++kind) {
      squares |= movers.by_kind[kind] & Of(Piece(0, static_cast<Kind>(kind)));
    }
    for (const Heading heading : kHeadings) squares |= squares_[PawnWay(heading)];
    return squares;
  }

 private:
  const Position& position_;
  std::array<Bitboard, kWayCount> squares_;
};

}  // namespace quatro
