#pragma once

#include <array>

#include "engine/board/mask.h"
#include "engine/variant.h"

namespace quatro {

// A game is drawn when each living player has made this many moves without progress.
inline constexpr int kQuietMovesEach = 50;

// All that the generator and the referee need to know of a variant.
struct Rules {
  Mask board;
  Mask walls;                       // Every other cell: the border, and the hole or the corners.
  std::array<Mask, 4> pawn_starts;  // By heading: where a double step begins.
  std::array<Mask, 4> pawn_brinks;  // By heading: the line from which a pawn's move promotes.
  Variant variant{};
  int partner_offset = 0;   // Xor with a seat for his partner; 0 if he has none.
  int promotion_line = 0;   // Counted along the pawn's heading.
  int promotion_kinds = 0;  // A pawn may become any of the first so many kinds.
  // A player without a move goes out at once, and the game goes on without him. Otherwise he is
  // judged on his own turn, the first loss ends the game, and taking a king is always legal.
  bool settles = false;
  // A man who lands on a skipped square ends the right to capture there en passant.
  bool landing_ends_en_passant = false;
};

const Rules& RulesOf(Variant variant);

}  // namespace quatro
