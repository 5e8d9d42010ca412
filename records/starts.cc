#include "records/starts.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "records/pgn/site_rules.h"

namespace quatro {
namespace {

// The arrays that chess.com names. In each, these seats' kings and queens have changed places.
struct NamedArray {
  std::string_view name;
  std::string_view swapped;
};
constexpr auto kNamedArrays = std::to_array<NamedArray>(
    {{"4PC", ""}, {"4PCo", "bg"}, {"4PCb", "yg"}, {"4PCn", "y"}, {"4PCrg", "rb"}});

Game SetUpArray(Variant variant, const NamedArray& array) {
  std::string fen(StartFen(variant));
  for (const char seat : array.swapped) {
    std::swap(fen[fen.find(std::string{seat, 'K'}) + 1], fen[fen.find(std::string{seat, 'Q'}) + 1]);
  }
  return Game::FromFen(variant, fen).value();
}

// Reading them again would be most of the work for a book of short games.
std::vector<Game> UsualArrays(Variant variant, const HouseRules& house_rules) {
  static const auto kArrays = [] {
    std::vector<std::vector<Game>> arrays;
    for (const Variant each : kVariants) {
      arrays.push_back({Game(each)});
      // Games from before the site changed its array bear the same name, or none.
      if (UsesFen4(each)) arrays.back().push_back(SetUpArray(each, kNamedArrays[1]));
    }
    return arrays;
  }();
  if (!house_rules.are_default()) return {Game(variant, house_rules)};
  return kArrays[static_cast<int>(variant)];
}

absl::StatusOr<std::vector<Game>> ArraysNamed(Variant variant, const TagLine& tag) {
  const std::string_view name = Trim(tag.tag.value);
  if (EqualsIgnoreCase(name, kNamedArrays[0].name)) return UsualArrays(variant, {});
  std::string known;
  for (const NamedArray& array : kNamedArrays) {
    if (EqualsIgnoreCase(name, array.name)) return std::vector{SetUpArray(variant, array)};
    known += ' ' + std::string(array.name);
  }
  return tag.Fault(
      absl::StrFormat("the array %s is unknown; these are known:%s", Quoted(name), known));
}

absl::Status CheckVersion(std::span<const TagLine> tags) {
  const TagLine* version = FindTagLine(tags, kVersionTag);
  if (version == nullptr) return absl::OkStatus();
  const std::optional<int64_t> number = ParseInteger(Trim(version->tag.value));
  if (number >= 1 && number <= kPgnVersion) return absl::OkStatus();
  return version->Fault(absl::StrFormat("version %s is unknown; this release reads up to %d",
                                        Quoted(version->tag.value), kPgnVersion));
}

absl::Status CheckRuleVariants(Variant variant, std::span<const TagLine> tags) {
  const TagLine* rules = FindTagLine(tags, kRulesTag);
  if (rules == nullptr) return absl::OkStatus();
  const absl::Status status = CheckSiteRules(variant, rules->tag.value);
  return status.ok() ? status : rules->Fault(std::string(status.message()));
}

const TagLine* FindStartTag(std::span<const TagLine> tags) {
  for (const std::string_view name : {"FEN", "StartFen4", "FEN4", "QFEN"}) {
    if (const TagLine* tag = FindTagLine(tags, name)) return tag;
  }
  return nullptr;
}

bool NamesAnArray(const TagLine& start) {
  return EqualsIgnoreCase(Trim(start.tag.value).substr(0, 3), "4PC");
}

Variant QuatrochessVariant(Variant preferred) {
  return UsesFen4(preferred) ? Variant::kQuatrochess : preferred;
}

// Without a `Variant` tag, the start or the colours of the players may tell. So may the result,
// which fits teams or does not.
absl::StatusOr<std::vector<Variant>> PossibleVariants(std::span<const TagLine> tags,
                                                      Variant preferred) {
  if (const TagLine* tag = FindTagLine(tags, "Variant")) {
    const std::string_view name = Trim(tag->tag.value);
    if (const std::optional<Variant> named = ParseSiteName(name)) return std::vector{*named};
    const absl::StatusOr<Variant> named = ParseVariant(name);
    if (named.ok()) return std::vector{*named};
    return tag->Fault(std::string(named.status().message()) + " (\"Teams\" or \"FFA\" in PGN4)");
  }
  const auto has = [&](std::string_view name) { return FindTagLine(tags, name) != nullptr; };
  const TagLine* start = FindStartTag(tags);
  std::vector<Variant> four_player =
      FourPlayerVariants(preferred, start != nullptr ? start->tag.value : "");
  if (start != nullptr ? NamesAnArray(*start) || IsFen4(Trim(start->tag.value))
                       : has("Blue") || has("Yellow") || has(kRulesTag)) {
    return four_player;
  }
  const Variant first = QuatrochessVariant(preferred);
  std::vector variants = {first,
                          HasTeams(first) ? Variant::kQuatrochess : Variant::kQuatrochessTeams};
  if (start == nullptr && !has("White") && !has("Black") && !has(kHouseRulesTag)) {
    variants.insert(UsesFen4(preferred) ? variants.begin() : variants.end(), four_player.begin(),
                    four_player.end());
  }
  return variants;
}

// A record of ours that has no such tag was played by the defaults.
absl::StatusOr<HouseRules> ReadHouseRules(std::span<const TagLine> tags, Variant variant,
                                          const HouseRules& assumed) {
  const TagLine* tag = FindTagLine(tags, kHouseRulesTag);
  if (tag == nullptr) {
    const bool is_open = TakesHouseRules(variant) && FindTagLine(tags, kVersionTag) == nullptr;
    return is_open ? assumed : HouseRules();
  }
  absl::StatusOr<HouseRules> rules = ParseHouseRules(variant, tag->tag.value);
  if (!rules.ok()) return tag->Fault(std::string(rules.status().message()));
  return rules;
}

absl::StatusOr<std::vector<Game>> StartsIn(Variant variant, std::span<const TagLine> tags,
                                           const HouseRules& assumed) {
  RETURN_IF_ERROR(CheckRuleVariants(variant, tags));
  ASSIGN_OR_RETURN(const HouseRules house_rules, ReadHouseRules(tags, variant, assumed));
  const TagLine* fen = FindStartTag(tags);
  if (fen == nullptr) return UsualArrays(variant, house_rules);
  if (UsesFen4(variant) && NamesAnArray(*fen)) return ArraysNamed(variant, *fen);
  const absl::StatusOr<Game> start = Game::FromFen(variant, fen->tag.value, house_rules);
  if (!start.ok()) return fen->Fault(std::string(start.status().message()));
  return std::vector{*start};
}

}  // namespace

bool IsFen4(std::string_view text) {
  // A seat's letter, a dash, and a list of numbers.
  const size_t dash = text.substr(0, 16).find('-');
  if (dash == std::string_view::npos || text.find('/') < dash) return false;
  const std::string_view turn = Trim(text.substr(0, dash));
  return !turn.empty() && ParseSeat(Variant::k4pcTeams, turn.back()).has_value() &&
         ParseInteger(Trim(text.substr(dash + 1, text.find(',') - dash - 1))).has_value();
}

std::vector<Variant> FourPlayerVariants(Variant preferred, std::string_view fen) {
  constexpr size_t kPointsField = 4;
  const std::vector<std::string_view> fields = Split(fen, '-');
  const bool has_points = fields.size() > kPointsField &&
                          fields[kPointsField].find_first_of("123456789") != std::string_view::npos;
  if (UsesFen4(preferred) ? ScoresPoints(preferred) : has_points) {
    return {Variant::k4pcFfa, Variant::k4pcTeams};
  }
  return {Variant::k4pcTeams, Variant::k4pcFfa};
}

absl::StatusOr<Game> ReadPosition(std::string_view text, const AssumedRules& assumed) {
  if (!IsFen4(Trim(text))) {
    return Game::FromFen(QuatrochessVariant(assumed.variant), text, assumed.house_rules);
  }
  const std::vector<Variant> variants = FourPlayerVariants(assumed.variant, text);
  absl::StatusOr<Game> likelier = Game::FromFen(variants.front(), text);
  if (likelier.ok()) return likelier;
  const absl::StatusOr<Game> other = Game::FromFen(variants.back(), text);
  return other.ok() ? other : likelier;
}

absl::StatusOr<std::vector<Game>> PossibleStarts(std::span<const TagLine> tags,
                                                 const AssumedRules& assumed) {
  RETURN_IF_ERROR(CheckVersion(tags));
  ASSIGN_OR_RETURN(const std::vector<Variant> variants, PossibleVariants(tags, assumed.variant));
  std::vector<Game> starts;
  absl::Status first_error;
  for (const Variant variant : variants) {
    const absl::StatusOr<std::vector<Game>> more = StartsIn(variant, tags, assumed.house_rules);
    first_error.Update(more.status());
    if (more.ok()) starts.insert(starts.end(), more->begin(), more->end());
  }
  if (starts.empty()) return first_error;
  return starts;
}

}  // namespace quatro
