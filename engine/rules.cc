#include "engine/rules.h"

#include <array>

#include "engine/piece.h"

namespace quatro {
namespace {

constexpr Rules MakeRules(Variant variant) {
  const bool quatrochess = variant != Variant::k4pcTeams;
  Rules rules = {
      .board = Mask::Where([=](Square square) { return IsOnBoard(variant, square); }),
      .walls = Mask::Where([=](Square square) { return !IsOnBoard(variant, square); }),
      .variant = variant,
      .partner_offset = HasTeams(variant) ? 2 : 0,
      .promotion_line = quatrochess ? kBoardSize : 11,
      .promotion_kinds = quatrochess ? kGiraffe + 1 : kKnight + 1,
      .settles = quatrochess,
      .landing_ends_en_passant = quatrochess,
  };
  for (const Heading heading : kHeadings) {
    rules.pawn_starts[heading] = Mask::Where([=](Square square) {
      if (!IsOnBoard(variant, square)) return false;
      if (!quatrochess) return LineAlong(heading, square) == 2;
      const int across = LineAlong(Turned(heading), square);
      return LineAlong(heading, square) == 5 && (across <= 4 || across >= 11);
    });
    rules.pawn_brinks[heading] = Mask::Where(
        [&](Square square) { return LineAlong(heading, square) == rules.promotion_line - 1; });
  }
  return rules;
}

constexpr auto kRules = [] {
  std::array<Rules, kVariants.size()> rules;
  for (const Variant variant : kVariants) rules[static_cast<int>(variant)] = MakeRules(variant);
  return rules;
}();

}  // namespace

const Rules& RulesOf(Variant variant) { return kRules[static_cast<int>(variant)]; }

}  // namespace quatro
