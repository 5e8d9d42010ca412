#include "engine/variant.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "base/refusal.h"
#include "base/text.h"

namespace quatro {

absl::StatusOr<Variant> ParseVariant(std::string_view name) {
  std::string known;
  for (const Variant variant : kVariants) {
    if (EqualsIgnoreCase(name, VariantName(variant))) return variant;
    absl::StrAppendFormat(&known, "%s%s", known.empty() ? "" : ", ", VariantName(variant));
  }
  return Refusal("unknown variant %s; the variants are %s", Quoted(name), known);
}

std::string_view SeatName(Variant variant, Seat seat) {
  constexpr PerSeat<std::string_view> kInCorners = {"White", "Red", "Black", "Green"};
  constexpr PerSeat<std::string_view> kAlongSides = {"Red", "Blue", "Yellow", "Green"};
  return (RowOf(variant).family == Family::kQuatrochess ? kInCorners : kAlongSides)[seat];
}

char SeatLetter(Variant variant, Seat seat) {
  return absl::ascii_tolower(SeatName(variant, seat).front());
}

std::optional<Seat> ParseSeat(Variant variant, char letter) {
  for (const Seat seat : kSeats) {
    if (SeatLetter(variant, seat) == absl::ascii_tolower(letter)) return seat;
  }
  return std::nullopt;
}

std::string SeatLetters(Variant variant, SeatSet seats) {
  std::string letters;
  for (const Seat seat : seats) letters += SeatLetter(variant, seat);
  return letters.empty() ? "-" : letters;
}

}  // namespace quatro
