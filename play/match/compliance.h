#pragma once

#include <ostream>

#include "absl/status/status.h"
#include "engine/variant.h"
#include "protocol/client/engine_client.h"

namespace quatro {

// Tries an engine on each thing that a match may ask of it, and writes a line for each. Fails if
// any check does; what a match can do without is only noted.
absl::Status CheckCompliance(const EngineConfig& config, Variant variant, std::ostream& out);

}  // namespace quatro
