// The position notation of Quatrochess: BOARD TURN EN-PASSANT QUIET ROUND.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/diagram.h"

namespace quatro {

absl::StatusOr<Diagram> ReadQfen(Variant variant, std::string_view text);
std::string WriteQfen(const Diagram& diagram);

}  // namespace quatro
