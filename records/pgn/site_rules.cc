#include "records/pgn/site_rules.h"

#include <algorithm>
#include <string>
#include <vector>

#include "base/refusal.h"
#include "base/text.h"
#include "records/tags.h"

namespace quatro {
namespace {

// Whether a word leaves the moves and the points as they are.
bool IsHarmless(Variant variant, std::string_view rule) {
  if (IsOneOf(rule, {"EnPassant", "Anonymous", "SemiAnonymous", "Semi-Anonymous", "Blindfold",
                     "DeadKingWalking", "Diplomacy", "Ghostboard", "SpectatorChat"})) {
    return true;
  }
  if (ScoresPoints(variant)) return IsOneOf(rule, {"PromoteTo=D", "Prom=8", "PointsForMate=20"});
  constexpr std::string_view kPromoteTo = "promoteto=";
  const std::string lower = ToLower(rule);
  if (lower.starts_with(kPromoteTo)) {
    return std::ranges::is_permutation(lower.substr(kPromoteTo.size()), std::string_view("qrbn"));
  }
  return lower.starts_with("pointsformate=") || IsOneOf(rule, {"Prom=11", "Teammate=2"});
}

}  // namespace

std::string_view SiteName(Variant variant) { return HasTeams(variant) ? "Teams" : "FFA"; }

std::optional<Variant> ParseSiteName(std::string_view name) {
  for (const Variant variant : kVariants) {
    if (UsesFen4(variant) && EqualsIgnoreCase(name, SiteName(variant))) return variant;
  }
  return std::nullopt;
}

std::string_view SiteRules(Variant variant) {
  return ScoresPoints(variant) ? "DeadKingWalking EnPassant PromoteTo=D" : "EnPassant";
}

absl::Status CheckSiteRules(Variant variant, std::string_view words) {
  const std::vector<std::string_view> given = SplitWords(words);
  for (const std::string_view rule : given) {
    if (!IsHarmless(variant, rule)) return Refusal("the rule %s is not played here", Quoted(rule));
  }
  if (!ScoresPoints(variant)) return absl::OkStatus();
  for (const std::string_view rule : SplitWords(SiteRules(variant))) {
    if (std::ranges::none_of(given, [&](auto word) { return EqualsIgnoreCase(word, rule); })) {
      return Refusal("it lacks the rule %s, and older rules are not played here", Quoted(rule));
    }
  }
  return absl::OkStatus();
}

}  // namespace quatro
