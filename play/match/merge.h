#pragma once

#include <ostream>
#include <span>
#include <string>

#include "absl/status/status.h"
#include "play/match/settings.h"

namespace quatro {

// Joins the journals of a match's shards into the journal, the PGN and the tables of the whole
// match. Of `wishes` it heeds the output files, their tags and `rounds`. It writes nothing unless
// the shards are sound, and like a match it goes on from what the journal already holds.
absl::Status MergeMatch(std::span<const std::string> shard_paths, const MatchSettings& wishes,
                        std::ostream& out, std::ostream& warnings);

}  // namespace quatro
