#include "play/match/flags/flag_groups.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "engine/variant.h"
namespace quatro {
namespace {

// Empty for a word that is no flag, such as "-1".
std::string FlagName(const std::string& arg) {
  const size_t dashes = arg.find_first_not_of('-');
  return (dashes == 1 || dashes == 2) && absl::ascii_isalpha(arg[dashes]) ? arg.substr(dashes) : "";
}

bool EachGivesALimit(const FlagGroups& groups) {
  const auto is_limit = [](const std::string& word) {
    const std::string key = word.substr(0, word.find('='));
    return key == "tc" || key == "st" || key == "nodes" || key == "depth" || key == "plies";
  };
  return std::ranges::any_of(groups, [&](const auto& group) {
    return group.first == "each" && std::ranges::any_of(group.second, is_limit);
  });
}

bool NamesAVariantWithPoints(const FlagGroups& groups) {
  return std::ranges::any_of(groups, [](const auto& group) {
    if (group.first != "variant" || group.second.empty()) return false;
    const absl::StatusOr<Variant> variant = ParseVariant(group.second.front());
    return variant.ok() && ScoresPoints(*variant);
  });
}

// The settings are those of fastchess. They come first, so that any other flag overrides them.
absl::StatusOr<FlagGroups> ExpandQuick(const FlagWords& words, const FlagGroups& all) {
  FlagGroups groups = {{"concurrency", {"-2"}}};
  if (!NamesAVariantWithPoints(all)) {
    groups.push_back({"draw", {"movenumber=30", "movecount=8", "score=8"}});
  }
  if (std::ranges::count(all, "games", &FlagGroups::value_type::first) == 0) {
    groups.push_back({"rounds", {"25000"}});
  }
  if (!EachGivesALimit(all)) groups.push_back({"each", {"tc=10+0.1"}});
  for (const std::string& word : words) {
    if (word.starts_with("cmd=")) {
      groups.push_back({"engine", {word}});
    } else if (word.starts_with("book=")) {
      groups.push_back({"openings", {"file" + word.substr(word.find('=')), "order=random"}});
    } else {
      return Refusal("-quick: unexpected %s; it takes cmd= book=", Quoted(word));
    }
  }
  return groups;
}

}  // namespace

absl::StatusOr<FlagGroups> GroupByFlag(std::span<const std::string> args) {
  FlagGroups groups;
  for (bool rest_is_engines = false; const std::string& arg : args) {
    std::string flag = FlagName(arg);
    // The engine of --compliance keeps its own flags: all but those that the check heeds.
    if (!groups.empty() && groups.back().first == "compliance") {
      if (arg == "--" && !std::exchange(rest_is_engines, true)) continue;
      const bool is_ours = groups.back().second.empty() || flag == "variant" ||
                           flag == "house-rules" || flag == "each";
      if (rest_is_engines || !is_ours) flag.clear();
    }
    if (!flag.empty()) {
      groups.emplace_back(flag, FlagWords());
    } else if (groups.empty()) {
      return Refusal("expected a flag, not %s", Quoted(arg));
    } else {
      groups.back().second.push_back(arg);
    }
  }
  const auto quick = std::ranges::find(groups, "quick", &FlagGroups::value_type::first);
  if (quick == groups.end()) return groups;
  ASSIGN_OR_RETURN(const FlagGroups expanded, ExpandQuick(quick->second, groups));
  groups.erase(quick);
  groups.insert(groups.begin(), expanded.begin(), expanded.end());
  return groups;
}

}  // namespace quatro
