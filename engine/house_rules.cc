#include "engine/house_rules.h"

#include <algorithm>
#include <array>
#include <optional>
#include <type_traits>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "base/words.h"

namespace quatro {
namespace {

// One word of the text, NAME=VALUE.
struct HouseRule {
  std::string_view name;
  std::string_view values;  // For an error.
  bool (*read)(std::string_view value, HouseRules& rules);
  std::string (*write)(const HouseRules& rules);
};

// A rule whose values have these names, in its enum's order.
template <auto kField, const auto& kNames>
constexpr HouseRule ChoiceRule(std::string_view name, std::string_view values) {
  return {name, values,
          [](std::string_view value, HouseRules& rules) {
            const auto found = std::find(kNames.begin(), kNames.end(), ToLower(value));
            using Choice = std::remove_reference_t<decltype(rules.*kField)>;
            rules.*kField = static_cast<Choice>(found - kNames.begin());
            return found != kNames.end();
          },
          [](const HouseRules& rules) {
            return std::string(kNames.at(static_cast<int>(rules.*kField)));
          }};
}

bool ReadPromotions(std::string_view letters, HouseRules& rules) {
  rules.promotion = KindSet();
  for (const char letter : letters) {
    const std::optional<Kind> kind = ParseKind(letter);
    if (!kind || *kind >= kKing) return false;
    rules.promotion.insert(*kind);
  }
  return !letters.empty();
}

std::string WritePromotionLetters(const HouseRules& rules) {
  std::string letters;
  for (const Kind kind : rules.promotion) letters += KindLetter(kind);
  return letters;
}

constexpr std::array<std::string_view, 2> kMateNames = {"at-once", "on-turn"};
constexpr std::array<std::string_view, 2> kHeirNames = {"mover", "checker"};

constexpr std::array kHouseRules = {
    ChoiceRule<&HouseRules::mate, kMateNames>("mate", "at-once or on-turn"),
    ChoiceRule<&HouseRules::heir, kHeirNames>("heir", "mover or checker"),
    HouseRule{"promotion", "one or more of the letters QRBNCAMWFLG", ReadPromotions,
              WritePromotionLetters},
};

absl::Status UnknownHouseRule(std::string_view word) {
  std::string defaults;
  for (const HouseRule& rule : kHouseRules) {
    absl::StrAppendFormat(&defaults, " %s=%s", rule.name, rule.write(HouseRules()));
  }
  return Refusal("%s is not a house rule; the rules, with their defaults, are%s", Quoted(word),
                 defaults);
}

}  // namespace

std::string HouseRules::ToString() const {
  std::string text;
  for (const HouseRule& rule : kHouseRules) {
    const std::string value = rule.write(*this);
    if (value == rule.write(HouseRules())) continue;
    absl::StrAppendFormat(&text, "%s%s=%s", text.empty() ? "" : " ", rule.name, value);
  }
  return text;
}

absl::StatusOr<HouseRules> ParseHouseRules(Variant variant, std::string_view text) {
  HouseRules rules;
  std::array<bool, kHouseRules.size()> given{};
  for (Words words(text); !words.empty();) {
    const std::string_view word = words.Take();
    const size_t equals = word.find('=');
    const auto rule = std::find_if(kHouseRules.begin(), kHouseRules.end(), [&](const auto& each) {
      return EqualsIgnoreCase(each.name, word.substr(0, equals));
    });
    if (rule == kHouseRules.end() || equals == std::string_view::npos) {
      return UnknownHouseRule(word);
    }
    const HouseRules before = rules;
    if (!rule->read(word.substr(equals + 1), rules)) {
      return Refusal("%s is not a house rule: %s is %s", Quoted(word), rule->name, rule->values);
    }
    if (std::exchange(given[rule - kHouseRules.begin()], true) && rules != before) {
      return Refusal("%s contradicts an earlier house rule", Quoted(word));
    }
  }
  RETURN_IF_ERROR(CheckHouseRules(variant, rules));
  return rules;
}

absl::Status CheckHouseRules(Variant variant, const HouseRules& rules) {
  if (rules.are_default() || TakesHouseRules(variant)) return absl::OkStatus();
  return Refusal("%s has no house rules, so it cannot be played with %s", VariantName(variant),
                 Quoted(rules.ToString()));
}

}  // namespace quatro
