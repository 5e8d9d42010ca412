// A position in its variant's notation: a FEN4 in `4pc-teams`, and otherwise a QFEN.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/notation/fen4.h"
#include "engine/notation/qfen.h"

namespace quatro {

inline absl::StatusOr<Diagram> ReadFen(Variant variant, std::string_view text) {
  return variant == Variant::k4pcTeams ? ReadFen4(text) : ReadQfen(variant, text);
}

// The diagram need not be one that ReadFen() would take.
inline std::string WriteFen(const Diagram& diagram) {
  return diagram.variant == Variant::k4pcTeams ? WriteFen4(diagram) : WriteQfen(diagram);
}

}  // namespace quatro
