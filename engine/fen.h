// A position in its variant's notation: a FEN4 in `4pc-teams`, and otherwise a QFEN.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/fen4.h"
#include "engine/qfen.h"

namespace quatro {

inline absl::StatusOr<Diagram> ReadFen(Variant variant, std::string_view text) {
  return variant == Variant::k4pcTeams ? ReadFen4(text) : ReadQfen(variant, text);
}

inline std::string WriteFen(const Position& position) {
  return position.variant() == Variant::k4pcTeams ? WriteFen4(position) : WriteQfen(position);
}

}  // namespace quatro
