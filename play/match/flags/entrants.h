#pragma once

#include <ostream>

#include "absl/status/status.h"
#include "play/match/flags/flag_values.h"
#include "play/match/settings.h"

namespace quatro {

// Reads the keys of `-engine` or `-each`. Faults are left in `values`.
Entrant ReadEntrant(FlagValues& values);

// Starts each engine once, so that one which cannot play is an error before the first game. Gives
// each a name of its own, and warns of options that it does not list.
absl::Status AdmitEntrants(MatchSettings& settings, std::ostream& warnings);

}  // namespace quatro
