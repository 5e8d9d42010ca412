#include "engine/variant.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "base/refusal.h"
#include "base/text.h"

namespace quatro {
namespace {

constexpr std::string_view kQuatrochessStart =
    "rK,rF,rC,rR,rPe,4,bPw,bR,bQ,bW,bK/"
    "rW,rL,rG,rN,rPe,4,bPw,bN,bG,bL,bF/"
    "rQ,rG,rL,rA,rPe,4,bPw,bB,bL,bG,bC/"
    "rR,rN,rB,rB,rPe,4,bPw,bB,bA,bN,bR/"
    "rPs,rPs,rPs,rPs,rM,4,bM,bPs,bPs,bPs,bPs/"
    "14/"
    "6,x,x,6/"
    "6,x,x,6/"
    "14/"
    "wPn,wPn,wPn,wPn,wM,4,gM,gPn,gPn,gPn,gPn/"
    "wR,wN,wA,wB,wPe,4,gPw,gB,gB,gN,gR/"
    "wC,wG,wL,wB,wPe,4,gPw,gA,gL,gG,gQ/"
    "wF,wL,wG,wN,wPe,4,gPw,gN,gG,gL,gW/"
    "wK,wW,wQ,wR,wPe,4,gPw,gR,gC,gF,gK w - 0 1";

constexpr std::string_view k4pcStart =
    "R-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-"
    "x,x,x,yR,yN,yB,yK,yQ,yB,yN,yR,x,x,x/"
    "x,x,x,yP,yP,yP,yP,yP,yP,yP,yP,x,x,x/"
    "x,x,x,8,x,x,x/"
    "bR,bP,10,gP,gR/"
    "bN,bP,10,gP,gN/"
    "bB,bP,10,gP,gB/"
    "bQ,bP,10,gP,gK/"
    "bK,bP,10,gP,gQ/"
    "bB,bP,10,gP,gB/"
    "bN,bP,10,gP,gN/"
    "bR,bP,10,gP,gR/"
    "x,x,x,8,x,x,x/"
    "x,x,x,rP,rP,rP,rP,rP,rP,rP,rP,x,x,x/"
    "x,x,x,rR,rN,rB,rQ,rK,rB,rN,rR,x,x,x";

struct Description {
  std::string_view name;
  std::string_view start;
  PerSeat<std::string_view> seats;
};

constexpr auto kDescriptions = std::to_array<Description>({
    {"quatrochess", kQuatrochessStart, {"White", "Red", "Black", "Green"}},
    {"quatrochess-teams", kQuatrochessStart, {"White", "Red", "Black", "Green"}},
    {"4pc-teams", k4pcStart, {"Red", "Blue", "Yellow", "Green"}},
});
static_assert(kDescriptions.size() == kVariants.size());

const Description& Describe(Variant variant) { return kDescriptions[static_cast<int>(variant)]; }

}  // namespace

std::string_view VariantName(Variant variant) { return Describe(variant).name; }

absl::StatusOr<Variant> ParseVariant(std::string_view name) {
  std::string known;
  for (const Variant variant : kVariants) {
    if (EqualsIgnoreCase(name, VariantName(variant))) return variant;
    absl::StrAppendFormat(&known, "%s%s", known.empty() ? "" : ", ", VariantName(variant));
  }
  return Refusal("unknown variant %s; the variants are %s", Quoted(name), known);
}

std::string_view StartFen(Variant variant) { return Describe(variant).start; }

std::string_view SeatName(Variant variant, Seat seat) { return Describe(variant).seats[seat]; }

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
