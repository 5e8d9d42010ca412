#include "protocol/server/options.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "base/decode.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "eval/weights.h"
#include "search/bounds.h"

namespace quatro {
namespace {

constexpr int kMaxMoveOverheadMs = 5000;

struct Option {
  std::string name;
  std::string declaration;  // What follows "type" in its `option` line.
  std::function<absl::Status(EngineState&, std::string_view value)> set;
};

// Takes a number in range, the index of a choice, or 0 and 1 for false and true.
using Setter = std::function<absl::Status(EngineState&, int)>;

absl::Status Refuse(const std::string& expected, std::string_view value) {
  return absl::InvalidArgumentError("needs " + expected +
                                    (value.empty() ? "" : ", not " + Quoted(value)));
}

Option Spin(std::string_view name, int initial, int least, int most, const Setter& set) {
  return {std::string(name), absl::StrFormat("spin default %d min %d max %d", initial, least, most),
          [=](EngineState& state, std::string_view value) {
            const std::optional<int64_t> number = ParseInteger(value);
            if (number >= least && number <= most) return set(state, static_cast<int>(*number));
            return Refuse(absl::StrFormat("a whole number from %d to %d", least, most), value);
          }};
}

auto ChoiceSetter(const std::vector<std::string>& choices, const Setter& set) {
  return [=](EngineState& state, std::string_view value) {
    const auto choice = std::ranges::find(choices, ToLower(value));
    if (choice != choices.end()) return set(state, static_cast<int>(choice - choices.begin()));
    return Refuse("one of " + absl::StrJoin(choices, ", "), value);
  };
}

// The first choice is the default.
Option Combo(const char* name, std::span<const std::string_view> names, const Setter& set) {
  const std::vector<std::string> choices(names.begin(), names.end());
  return {name, "combo default " + choices.front() + " var " + absl::StrJoin(choices, " var "),
          ChoiceSetter(choices, set)};
}

Option Check(const char* name, const Setter& set) {
  return {name, "check default false", ChoiceSetter({"false", "true"}, set)};
}

Option Button(const char* name, void (*press)(EngineState&)) {
  return {name, "button", [=](EngineState& state, std::string_view /*value*/) {
            press(state);
            return absl::OkStatus();
          }};
}

// UCI spells the empty string "<empty>".
Option Text(const char* name, absl::Status (*set)(EngineState&, const std::string&)) {
  return {name, "string default <empty>", [=](EngineState& state, std::string_view value) {
            return set(state, std::string(EqualsIgnoreCase(value, "<empty>") ? "" : value));
          }};
}

template <auto kField>
absl::Status SetSearchOption(EngineState& state, int value) {
  auto& field = state.searcher.options().*kField;
  field = static_cast<std::remove_reference_t<decltype(field)>>(value);
  return absl::OkStatus();
}

template <auto kField>
absl::Status SetStyle(EngineState& state, int value) {
  auto& field = state.style.*kField;
  field = static_cast<std::remove_reference_t<decltype(field)>>(value);
  return absl::OkStatus();
}

// The searcher would forget by itself, here and for new weights, but on the next move's clock.
absl::Status SetRules(EngineState& state, Variant variant, const HouseRules& house_rules) {
  if (variant != state.position.variant() || house_rules != state.position.house_rules()) {
    state.searcher.Clear();
  }
  state.position.Reset(variant, house_rules);
  return absl::OkStatus();
}

absl::Status SetVariant(EngineState& state, int index) {
  const Variant variant = kVariants[index];
  return SetRules(state, variant,
                  TakesHouseRules(variant) ? state.position.house_rules() : HouseRules());
}

absl::Status SetHouseRules(EngineState& state, const std::string& words) {
  const absl::StatusOr<HouseRules> rules =
      ParseHouseRules(state.position.variant(), Unquoted(words));
  return rules.ok() ? SetRules(state, state.position.variant(), *rules) : rules.status();
}

absl::Status SetEvalFile(EngineState& state, const std::string& path) {
  WeightBook book;
  if (!path.empty()) {
    ASSIGN_OR_RETURN(const std::vector<Weights> weights, ReadWeightsFile(path));
    book = WeightBook(weights);
  }
  state.searcher.options().weights = book;
  state.searcher.Clear();
  return absl::OkStatus();
}

std::vector<Option> MakeOptions() {
  std::array<std::string_view, kVariants.size()> variant_names;
  std::ranges::transform(kVariants, variant_names.begin(), VariantName);
  const SearchOptions initial;
  return {
      Combo("UCI_Variant", variant_names, SetVariant),
      Combo("Algorithm", kAlgorithmNames, SetSearchOption<&SearchOptions::algorithm>),
      Spin("Hash", Searcher::kDefaultHashMiB, 1, kMaxHashMiB,
           [](EngineState& state, int mebibytes) { return state.searcher.ResizeHash(mebibytes); }),
      Button("Clear Hash", [](EngineState& state) { state.searcher.Clear(); }),
      Spin("Threads", initial.threads, 1, kMaxThreads,
           [](EngineState& state, int threads) { return state.searcher.SetThreads(threads); }),
      Spin("MultiPV", initial.multi_pv, 1, kMaxMultiPv, SetSearchOption<&SearchOptions::multi_pv>),
      // Tells a GUI that it may send `go ponder`, which works either way.
      Check("Ponder", [](EngineState&, int) { return absl::OkStatus(); }),
      Spin("Move Overhead", static_cast<int>(initial.move_overhead.count()), 0, kMaxMoveOverheadMs,
           SetSearchOption<&SearchOptions::move_overhead>),
      Spin("Skill Level", initial.skill_level, 0, kMaxSkillLevel,
           SetSearchOption<&SearchOptions::skill_level>),
      Spin("Seed", 0, 0, std::numeric_limits<int>::max(), SetSearchOption<&SearchOptions::seed>),
      Text("EvalFile", SetEvalFile),
      Check("UCI_ShowShares", SetStyle<&ReplyStyle::show_shares>),
      Combo("Dialect", kDialectNames, SetStyle<&ReplyStyle::dialect>),
      Text("HouseRules", SetHouseRules),
      Spin("Aggression", initial.aggression, 0, kMaxAggression,
           SetSearchOption<&SearchOptions::aggression>),
      Check("UCI_AnalyseMode", SetSearchOption<&SearchOptions::analyse_mode>),
  };
}

// The search's parameters are no part of the contract, so only a developer's build lists them.
std::vector<Option> WithTunables(std::vector<Option> options) {
#ifdef QUATRO_TUNABLE
  for (const Tunable& tunable : kTunables) {
    options.push_back(Spin(tunable.name, Tunables().*tunable.member, tunable.least, tunable.most,
                           [&tunable](EngineState& state, int value) {
                             state.searcher.options().tunables.*tunable.member = value;
                             return absl::OkStatus();
                           }));
  }
#endif
  return options;
}

const std::vector<Option>& Options() {
  static const std::vector<Option> kOptions = WithTunables(MakeOptions());
  return kOptions;
}

bool IsNamed(const Option& option, std::string_view name) {
  Words expected(option.name);
  Words given(name);
  while (!expected.empty()) {
    if (!EqualsIgnoreCase(expected.Take(), given.Take())) return false;
  }
  return given.empty();
}

}  // namespace

std::string OptionLines() {
  std::string text;
  for (const Option& option : Options()) {
    absl::StrAppendFormat(&text, "option name %s type %s\n", option.name, option.declaration);
  }
  return text;
}

absl::Status SetOption(Words words, EngineState& state) {
  if (!words.TakeIf("name") || words.empty()) {
    return absl::InvalidArgumentError("setoption needs name NAME [value VALUE]" +
                                      (words.empty() ? "" : ", not " + Quoted(words.rest())));
  }
  const std::string_view name = words.TakeUpTo("value");
  words.Take();
  for (const Option& option : Options()) {
    if (!IsNamed(option, name)) continue;
    absl::Status status = option.set(state, words.rest());
    if (status.ok()) return status;
    return absl::InvalidArgumentError(absl::StrFormat("%s: %s", option.name, status.message()));
  }
  return absl::InvalidArgumentError("unknown option " + Quoted(name));
}

}  // namespace quatro
