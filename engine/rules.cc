#include "engine/rules.h"

#include <array>
#include <cassert>
#include <cstdint>
#include <map>
#include <mutex>
#include <utility>

namespace quatro {
namespace {

constexpr Rules QuatrochessRules(bool teams, const HouseRules& house) {
  return {.homes_in_corners = true,
          .officer_kinds = kGiraffe + 1,
          .officers_each = 16,
          .promotion_line = kBoardSize,
          .promotions = house.promotion,
          .landing_ends_en_passant = true,
          .mate = house.mate,
          .heir = teams ? HeirRule::kPartner : house.heir};
}

constexpr Rules FreeForAllRules() {
  return {.officer_kinds = kKnight + 1,
          .officers_each = 7,
          .promotion_line = 8,
          .promotions = KindSet::UpTo(kQueen),
          .one_point_queens = true,
          .scores_points = true};
}

constexpr Rules FourPlayerTeamsRules() {
  return {.officer_kinds = kKnight + 1,
          .officers_each = 7,
          .promotion_line = 11,
          .promotions = KindSet::UpTo(kKnight),
          .may_always_take_king = true,
          .first_loss_ends_game = true,
          .mate = MateRule::kOnTurn};
}

constexpr Rules MakeRules(Variant variant, const HouseRules& house) {
  Rules rules = RowOf(variant).family == Family::kQuatrochess
                    ? QuatrochessRules(HasTeams(variant), house)
                : ScoresPoints(variant) ? FreeForAllRules()
                                        : FourPlayerTeamsRules();
  rules.variant = variant;
  rules.house = house;
  rules.partner_offset = HasTeams(variant) ? 2 : 0;
  rules.board = Bitboard::Where([=](Square square) { return IsOnBoard(variant, square); });
  rules.walls = Bitboard::Where([=](Square square) { return !IsOnBoard(variant, square); });
  for (const Heading heading : kHeadings) {
    rules.pawn_starts[heading] = Bitboard::Where([&](Square square) {
      if (!IsOnBoard(variant, square)) return false;
      if (!rules.homes_in_corners) return LineAlong(heading, square) == 2;
      const int across = LineAlong(Turned(heading), square);
      return LineAlong(heading, square) == 5 && (across <= 4 || across >= 11);
    });
    rules.pre_promotion_lines[heading] = Bitboard::Where(
        [&](Square square) { return LineAlong(heading, square) == rules.promotion_line - 1; });
  }
  return rules;
}

constexpr auto kRules = [] {
  std::array<Rules, kVariants.size()> rules;
  for (const Variant variant : kVariants) rules[static_cast<int>(variant)] = MakeRules(variant, {});
  return rules;
}();

}  // namespace

const Rules& RulesOf(Variant variant) { return kRules[static_cast<int>(variant)]; }

const Rules& RulesOf(Variant variant, const HouseRules& house) {
  if (house.are_default()) return RulesOf(variant);
  assert(TakesHouseRules(variant) && !house.promotion.empty());
  // Never freed, for a thread may still search at exit. There are some 16,000 choices in all.
  static auto& made = *new std::map<std::pair<Variant, uint64_t>, Rules>();
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  const auto [entry, is_new] = made.try_emplace({variant, house.code()});
  if (is_new) entry->second = MakeRules(variant, house);
  return entry->second;
}

}  // namespace quatro
