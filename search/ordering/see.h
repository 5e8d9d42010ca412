#pragma once

#include <algorithm>

#include "engine/position.h"
#include "eval/worth.h"

namespace quatro {

// The strongest kind that a pawn may become.
inline Kind BestPromotion(const Rules& rules) {
  return *std::find_if(kKindsByWorth.rbegin(), kKindsByWorth.rend(),
                       [&](Kind kind) { return rules.promotions.contains(kind); });
}

// Whether the mover has a pawn on the line before its last.
inline bool MayPromote(const Position& position) {
  Bitboard pre_promotion;
  for (const Heading heading : kHeadings) {
    pre_promotion |=
        position.moving(PawnWay(heading)) & position.rules().pre_promotion_lines[heading];
  }
  return pre_promotion.Intersects(position.pieces(position.turn()));
}

// A capture, or a promotion to the strongest kind.
inline bool IsNoisy(const Position& position, Move move) {
  return move.is_promotion() ? move.promotion() == BestPromotion(position.rules())
                             : static_cast<bool>(position.at(move.to()));
}

// In rough worth, before anybody answers.
int ImmediateGain(const Position& position, Move move);

// Static exchange evaluation (SEE): what the mover's side gains, in rough worth, by a move and the
// captures that follow it on the same square. Each enemy of the piece that stands there gets its
// chance in turn order, and takes it if it pays its own side. Pins are ignored.
int See(const Position& position, Move move);

// The same as `See(position, move) >= least`, and often quicker.
bool SeeAtLeast(const Position& position, Move move, int least);

}  // namespace quatro
