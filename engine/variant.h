#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/arrays.h"
#include "engine/board/square.h"
#include "engine/seat.h"

namespace quatro {

enum class Variant : uint8_t { kQuatrochess, kQuatrochessTeams, k4pcTeams, k4pcFfa };

// The variants of a family share their board, pieces, seats and notation; rules.cc has their rules.
enum class Family : uint8_t { kQuatrochess, kFourPlayerChess };

struct VariantRow {
  std::string_view name;
  Family family;
  bool teams;
  std::string_view start;
  bool points = false;
};

// In the enum's order.
inline constexpr auto kVariantRows = std::to_array<VariantRow>({
    {"quatrochess", Family::kQuatrochess, false, kQuatrochessStart},
    {"quatrochess-teams", Family::kQuatrochess, true, kQuatrochessStart},
    {"4pc-teams", Family::kFourPlayerChess, true, k4pcStart},
    {"4pc-ffa", Family::kFourPlayerChess, false, k4pcStart, true},
});

inline constexpr auto kVariants = [] {
  std::array<Variant, kVariantRows.size()> variants{};
  for (size_t row = 0; row < variants.size(); ++row) variants[row] = static_cast<Variant>(row);
  return variants;
}();

constexpr const VariantRow& RowOf(Variant variant) {
  return kVariantRows[static_cast<int>(variant)];
}

// The value of `UCI_Variant`.
constexpr std::string_view VariantName(Variant variant) { return RowOf(variant).name; }
// Takes any letter case. The error lists the names.
absl::StatusOr<Variant> ParseVariant(std::string_view name);

constexpr std::string_view StartFen(Variant variant) { return RowOf(variant).start; }

constexpr bool HasTeams(Variant variant) { return RowOf(variant).teams; }

// Whether places go by points, and not by who is left.
constexpr bool ScoresPoints(Variant variant) { return RowOf(variant).points; }

// Whether positions are written as FEN4 and records as PGN4, rather than as QFEN and PGN.
constexpr bool UsesFen4(Variant variant) {
  return RowOf(variant).family == Family::kFourPlayerChess;
}

constexpr bool TakesHouseRules(Variant variant) {
  return RowOf(variant).family == Family::kQuatrochess;
}

// A seat and, in a team variant, its partner.
constexpr SeatSet SideOf(Variant variant, Seat seat) {
  return HasTeams(variant) ? SeatSet(5U << (seat & 1)) : SeatSet::Of(seat);
}

// False for the border, the hole of Quatrochess and the corners of four-player chess.
constexpr bool IsOnBoard(Variant variant, Square square) {
  const auto within = [](int line, int first) { return line >= first && line <= 15 - first; };
  if (!square.is_inside()) return false;
  if (RowOf(variant).family == Family::kFourPlayerChess) {
    return within(square.file(), 4) || within(square.rank(), 4);
  }
  return !within(square.file(), 7) || !within(square.rank(), 7);
}

// Lower case: w r b g, or r b y g in four-player chess.
char SeatLetter(Variant variant, Seat seat);
// Takes either letter case.
std::optional<Seat> ParseSeat(Variant variant, char letter);
// "White", "Red" and so on.
std::string_view SeatName(Variant variant, Seat seat);
// The letters in seat order, or "-" for none.
std::string SeatLetters(Variant variant, SeatSet seats);

}  // namespace quatro
