// A position in its variant's notation: a FEN4 in four-player chess, and otherwise a QFEN.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/notation/fen4.h"
#include "engine/notation/qfen.h"

namespace quatro {

inline absl::StatusOr<Diagram> ReadFen(Variant variant, std::string_view text) {
  return UsesFen4(variant) ? ReadFen4(variant, text) : ReadQfen(variant, text);
}

// The diagram need not be one that ReadFen() would take.
inline std::string WriteFen(const Diagram& diagram) {
  return UsesFen4(diagram.variant) ? WriteFen4(diagram) : WriteQfen(diagram);
}

}  // namespace quatro
