#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/board/square.h"
#include "engine/seat.h"

namespace quatro {

enum class Variant : uint8_t { kQuatrochess, kQuatrochessTeams, k4pcTeams };

// In the enum's order.
inline constexpr std::array kVariants = {Variant::kQuatrochess, Variant::kQuatrochessTeams,
                                         Variant::k4pcTeams};

// The value of `UCI_Variant`.
std::string_view VariantName(Variant variant);
// Takes any letter case. The error lists the names.
absl::StatusOr<Variant> ParseVariant(std::string_view name);

// The start position: a QFEN, or a FEN4 in `4pc-teams`.
std::string_view StartFen(Variant variant);

constexpr bool HasTeams(Variant variant) { return variant != Variant::kQuatrochess; }

// A seat and, in a team variant, his partner.
constexpr SeatSet SideOf(Variant variant, Seat seat) {
  return HasTeams(variant) ? SeatSet(5U << (seat & 1)) : SeatSet::Of(seat);
}

// False for the border, the hole of Quatrochess and the corners of `4pc-teams`.
constexpr bool IsOnBoard(Variant variant, Square square) {
  const auto within = [](int line, int first) { return line >= first && line <= 15 - first; };
  if (!square.is_inside()) return false;
  if (variant == Variant::k4pcTeams) return within(square.file(), 4) || within(square.rank(), 4);
  return !within(square.file(), 7) || !within(square.rank(), 7);
}

// Lower case: w r b g, or r b y g in `4pc-teams`.
char SeatLetter(Variant variant, Seat seat);
// Takes either letter case.
std::optional<Seat> ParseSeat(Variant variant, char letter);
// "White", "Red" and so on.
std::string_view SeatName(Variant variant, Seat seat);
// The letters in seat order, or "-" for none.
std::string SeatLetters(Variant variant, SeatSet seats);

}  // namespace quatro
