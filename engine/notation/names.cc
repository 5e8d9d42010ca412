// The written names of squares, pieces, moves and outcomes.
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "base/text.h"
#include "engine/board/square.h"
#include "engine/move.h"
#include "engine/outcome.h"
#include "engine/piece.h"

namespace quatro {

std::optional<Square> Square::Parse(std::string_view text) {
  if (text.size() < 2 || text.size() > 3 || text[1] == '0') return std::nullopt;
  const int file = absl::ascii_tolower(text[0]) - 'a' + 1;
  const int rank = static_cast<int>(ParseInteger(text.substr(1)).value_or(0));
  if (!IsInside(file, rank)) return std::nullopt;
  return Square(file, rank);
}

std::string Square::ToString() const { return absl::StrFormat("%c%d", 'a' + file() - 1, rank()); }

std::optional<Kind> ParseKind(char letter) {
  for (int index = 0; index < kKindCount; ++index) {
    const auto kind = static_cast<Kind>(index);
    if (KindLetter(kind) == absl::ascii_toupper(letter)) return kind;
  }
  return std::nullopt;
}

std::string_view KindName(Kind kind) {
  constexpr std::array<std::string_view, kKindCount> kNames = {
      "queen", "rook", "bishop", "knight",  "chancellor", "archbishop", "mann",
      "wazir", "fers", "camel",  "giraffe", "king",       "pawn"};
  return kNames[kind];
}

std::string Move::ToString() const {
  if (*this == None()) return "(none)";
  if (*this == Resign()) return "resign";
  if (*this == Pass()) return "0000";
  std::string text = from().ToString() + to().ToString();
  if (is_promotion()) text += absl::ascii_tolower(PromotionLetter(*this));
  return text;
}

std::string_view ToString(GameState state) {
  constexpr std::array<std::string_view, 3> kWords = {"playing", "won", "drawn"};
  return kWords[static_cast<int>(state)];
}

std::string_view ToString(EndReason reason) {
  constexpr std::array<std::string_view, 7> kWords = {
      "-",          "elimination", "bare-kings",           "no-progress",
      "repetition", "stalemate",   "insufficient-material"};
  return kWords[static_cast<int>(reason)];
}

std::string_view ToString(EliminationCause cause) {
  constexpr std::array<std::string_view, 4> kWords = {"mate", "stalemate", "capture", "resign"};
  return kWords[static_cast<int>(cause)];
}

}  // namespace quatro
