// PGN4's words for the variants and their rules.
#pragma once

#include <optional>
#include <string_view>

#include "absl/status/status.h"
#include "engine/variant.h"

namespace quatro {

// The value of `Variant`, "Teams" or "FFA", and back.
std::string_view SiteName(Variant variant);
std::optional<Variant> ParseSiteName(std::string_view name);

// The value of `RuleVariants` that the variant is played by.
std::string_view SiteRules(Variant variant);
// An error names a word that changes the game, or one that is missing.
absl::Status CheckSiteRules(Variant variant, std::string_view words);

}  // namespace quatro
