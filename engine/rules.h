#pragma once

#include <array>

#include "engine/board/bitboard.h"
#include "engine/house_rules.h"
#include "engine/move.h"
#include "engine/piece.h"
#include "engine/variant.h"

namespace quatro {

// A game is drawn when each living player has made this many moves without progress.
inline constexpr int kQuietMovesEach = 50;

// The rules in force. Each field is one rule: ask for it, and not for the variant.
struct Rules {
  Bitboard board;
  Bitboard walls;  // Every other cell: the border, and the hole or the corners.
  std::array<Bitboard, 4> pawn_starts;  // By heading: where a double step begins.
  std::array<Bitboard, 4>
      pre_promotion_lines;  // By heading: the line from which a pawn's move promotes.

  // What the rest was made from, for writing it down.
  Variant variant{};
  HouseRules house;

  int partner_offset = 0;         // Xor with a seat for its partner; 0 if it has none.
  bool homes_in_corners = false;  // Otherwise the armies start along the sides.
  int officer_kinds = 0;          // The pieces are the first so many kinds, kings and pawns.
  int officers_each = 0;          // How many of them an army starts with.
  int promotion_line = 0;         // Counted along the pawn's heading.
  KindSet promotions;             // What a pawn may become.
  bool one_point_queens = false;  // It becomes a queen whose capture scores as little as a pawn's.
  // A piece that lands on a skipped square ends the right to capture there en passant.
  bool landing_ends_en_passant = false;
  // A king may be taken even by a pinned piece, or by a player in check.
  bool may_always_take_king = false;
  // The board stays as it stands, and a player who is to move may be mated or stalemated. Otherwise
  // it goes out by the two rules below, and the rest play on.
  bool first_loss_ends_game = false;
  MateRule mate{};
  HeirRule heir{};
  // Moves score points, which decide the places. Nothing is inherited: the pieces of a player who
  // goes out turn grey, and the king of one who resigns walks on as a zombie.
  bool scores_points = false;
};

// For one of the rules' `promotions`.
constexpr Move PromotionIn(const Rules& rules, Square from, Square to, Kind kind) {
  return rules.one_point_queens ? Move::OnePointPromotion(from, to)
                                : Move::Promotion(from, to, kind);
}

// Both last as long as the program, so that a position needs only a pointer.
const Rules& RulesOf(Variant variant);
const Rules& RulesOf(Variant variant, const HouseRules& house);

}  // namespace quatro
