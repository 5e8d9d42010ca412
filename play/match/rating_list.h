#pragma once

#include <ostream>
#include <span>
#include <string>

#include "absl/status/status.h"
#include "play/match/settings.h"

namespace quatro {

// Shows the tables of stored runs, whose engines are joined by name. Shards of one run, and copies
// of one journal, make one run. Of `wishes` it heeds the outputs, the event and the site.
absl::Status ShowRatingList(std::span<const std::string> journal_paths, const MatchSettings& wishes,
                            std::ostream& out, std::ostream& warnings);

}  // namespace quatro
