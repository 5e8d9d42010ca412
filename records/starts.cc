#include "records/starts.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {
namespace {

// The arrays that chess.com names. In each, these seats' kings and queens have changed places.
struct NamedArray {
  std::string_view name;
  std::string_view swapped;
};
constexpr auto kNamedArrays = std::to_array<NamedArray>(
    {{"4PC", ""}, {"4PCo", "bg"}, {"4PCb", "yg"}, {"4PCn", "y"}, {"4PCrg", "rb"}});

Game SetUpArray(const NamedArray& array) {
  std::string fen(StartFen(Variant::k4pcTeams));
  for (const char seat : array.swapped) {
    std::swap(fen[fen.find(std::string{seat, 'K'}) + 1], fen[fen.find(std::string{seat, 'Q'}) + 1]);
  }
  return Game::FromFen(Variant::k4pcTeams, fen).value();
}

// Reading them again would be most of the work for a book of short games.
std::vector<Game> UsualArrays(Variant variant, const HouseRules& house_rules) {
  static const std::vector<Game> kArrays(kVariants.begin(), kVariants.end());
  static const Game kOlderArray = SetUpArray(kNamedArrays[1]);
  if (!house_rules.are_default()) return {Game(variant, house_rules)};
  const Game& array = kArrays[static_cast<int>(variant)];
  // Games from before the site changed its array bear the same name, or none.
  if (variant == Variant::k4pcTeams) return {array, kOlderArray};
  return {array};
}

absl::StatusOr<std::vector<Game>> ArraysNamed(const TagLine& tag) {
  const std::string_view name = Trim(tag.tag.value);
  if (EqualsIgnoreCase(name, kNamedArrays[0].name)) return UsualArrays(Variant::k4pcTeams, {});
  std::string known;
  for (const NamedArray& array : kNamedArrays) {
    if (EqualsIgnoreCase(name, array.name)) return std::vector{SetUpArray(array)};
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

// Whether a word of PGN4's `RuleVariants` leaves the moves as they are in `4pc-teams`.
bool IsHarmlessRule(std::string_view rule) {
  constexpr std::string_view kPromoteTo = "promoteto=";
  const std::string lower = ToLower(rule);
  if (lower.starts_with(kPromoteTo)) {
    return std::ranges::is_permutation(lower.substr(kPromoteTo.size()), std::string_view("qrbn"));
  }
  return lower.starts_with("pointsformate=") ||
         IsOneOf(rule, {"EnPassant", "Prom=11", "Teammate=2", "Anonymous", "SemiAnonymous",
                        "Semi-Anonymous", "Blindfold", "DeadKingWalking", "Diplomacy", "Ghostboard",
                        "SpectatorChat"});
}

absl::Status CheckRuleVariants(std::span<const TagLine> tags) {
  const TagLine* rules = FindTagLine(tags, kRulesTag);
  if (rules == nullptr) return absl::OkStatus();
  for (const std::string_view rule : SplitWords(rules->tag.value)) {
    if (IsHarmlessRule(rule)) continue;
    return rules->Fault(absl::StrFormat("the rule %s is not played here", Quoted(rule)));
  }
  return absl::OkStatus();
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
    if (EqualsIgnoreCase(name, "Teams")) return std::vector{Variant::k4pcTeams};
    const absl::StatusOr<Variant> named = ParseVariant(name);
    if (named.ok()) return std::vector{*named};
    return tag->Fault(std::string(named.status().message()) + " (\"Teams\" in PGN4)");
  }
  const auto has = [&](std::string_view name) { return FindTagLine(tags, name) != nullptr; };
  const TagLine* start = FindStartTag(tags);
  if (start != nullptr ? NamesAnArray(*start) || IsFen4(Trim(start->tag.value))
                       : has("Blue") || has("Yellow") || has(kRulesTag)) {
    return std::vector{Variant::k4pcTeams};
  }
  const Variant first = QuatrochessVariant(preferred);
  std::vector variants = {first,
                          HasTeams(first) ? Variant::kQuatrochess : Variant::kQuatrochessTeams};
  if (start == nullptr && !has("White") && !has("Black") && !has(kHouseRulesTag)) {
    variants.insert(UsesFen4(preferred) ? variants.begin() : variants.end(), Variant::k4pcTeams);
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
  ASSIGN_OR_RETURN(const HouseRules house_rules, ReadHouseRules(tags, variant, assumed));
  const TagLine* fen = FindStartTag(tags);
  if (fen == nullptr) return UsualArrays(variant, house_rules);
  if (UsesFen4(variant) && NamesAnArray(*fen)) return ArraysNamed(*fen);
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

absl::StatusOr<Game> ReadPosition(std::string_view text, const AssumedRules& assumed) {
  if (IsFen4(Trim(text))) return Game::FromFen(Variant::k4pcTeams, text);
  return Game::FromFen(QuatrochessVariant(assumed.variant), text, assumed.house_rules);
}

absl::StatusOr<std::vector<Game>> PossibleStarts(std::span<const TagLine> tags,
                                                 const AssumedRules& assumed) {
  RETURN_IF_ERROR(CheckVersion(tags));
  ASSIGN_OR_RETURN(const std::vector<Variant> variants, PossibleVariants(tags, assumed.variant));
  RETURN_IF_ERROR(CheckRuleVariants(tags));
  std::vector<Game> starts;
  for (const Variant variant : variants) {
    ASSIGN_OR_RETURN(const std::vector<Game> more, StartsIn(variant, tags, assumed.house_rules));
    starts.insert(starts.end(), more.begin(), more.end());
  }
  return starts;
}

}  // namespace quatro
