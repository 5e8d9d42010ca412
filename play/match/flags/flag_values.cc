#include "play/match/flags/flag_values.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "base/text.h"
#include "play/clock.h"

namespace quatro {

FlagValues::FlagValues(std::string flag, std::span<const std::string> words, bool has_keys)
    : flag_(std::move(flag)) {
  for (const std::string& word : words) {
    const size_t equals = has_keys ? word.find('=') : std::string::npos;
    Entry entry = equals == std::string::npos
                      ? Entry{"", word}
                      : Entry{word.substr(0, equals), word.substr(equals + 1)};
    if (entry.key.empty() || entry.key == "arg" || !Has(entry.key)) {
      entries_.push_back(std::move(entry));
    } else if (!Holds(entry)) {
      Refuse(entry.key, "given twice");
    }
  }
}

bool FlagValues::Holds(const Entry& entry) const {
  return std::any_of(entries_.begin(), entries_.end(), [&](const Entry& own) {
    return EqualsIgnoreCase(own.key, entry.key) && own.value == entry.value;
  });
}

bool FlagValues::Has(std::string_view key) const {
  return std::any_of(entries_.begin(), entries_.end(),
                     [&](const Entry& entry) { return EqualsIgnoreCase(entry.key, key); });
}

void FlagValues::Inherit(const FlagValues& defaults, std::span<const std::string_view> excepted) {
  const FlagValues own = *this;
  for (const Entry& entry : defaults.entries_) {
    const bool is_excepted = std::count(excepted.begin(), excepted.end(), entry.key) > 0;
    if (!is_excepted && (entry.key.empty() || !own.Has(entry.key))) {
      entries_.push_back({.key = entry.key, .value = entry.value, .is_inherited = true});
    } else if (!own.Holds(entry)) {
      warnings_.push_back(absl::StrFormat("%s %s does not override an engine's own value",
                                          defaults.flag_, Quoted(entry.ToString())));
    }
  }
}

void FlagValues::Require(std::string_view key) {
  if (!Has(key)) Refuse(kBare, key.empty() ? "needs a value" : "needs " + std::string(key) + "=");
}

std::optional<std::string> FlagValues::Text(std::string_view key) {
  if (!key.empty()) known_keys_ += " " + std::string(key) + "=";
  for (Entry& entry : entries_) {
    if (entry.key != key) continue;
    entry.was_read = true;
    if (!entry.value.empty() || key == "args") return entry.value;
    Refuse(key, "the value is empty");
  }
  return std::nullopt;
}

std::optional<int64_t> FlagValues::Integer(std::string_view key, int64_t least, int64_t most) {
  const std::optional<std::string> text = Text(key);
  if (!text) return std::nullopt;
  const std::optional<int64_t> number = ParseInteger(*text);
  if (number && *number >= least && *number <= most) return number;
  Refuse(key,
         absl::StrFormat("%s is not a whole number from %d to %d", Quoted(*text), least, most));
  return std::nullopt;
}

std::optional<int> FlagValues::Count(std::string_view key, int least, int most) {
  return std::optional<int>(Integer(key, least, most));
}

std::optional<double> FlagValues::Real(std::string_view key, double above, double below) {
  const std::optional<std::string> text = Text(key);
  if (!text) return std::nullopt;
  double number = 0;
  if (absl::SimpleAtod(*text, &number) && number > above && number < below) return number;
  Refuse(key, absl::StrFormat("%s is not a number between %g and %g", Quoted(*text), above, below));
  return std::nullopt;
}

std::optional<Milliseconds> FlagValues::Seconds(std::string_view key) {
  const std::optional<std::string> text = Text(key);
  if (!text) return std::nullopt;
  const absl::StatusOr<Milliseconds> time = ParseSeconds(*text);
  if (time.ok() && time->count() > 0) return *time;
  Refuse(key, time.ok() ? "the least is 0.001 seconds" : std::string(time.status().message()));
  return std::nullopt;
}

std::optional<int> FlagValues::OneOf(std::string_view key,
                                     std::initializer_list<std::string_view> words) {
  const std::optional<std::string> text = Text(key);
  if (!text) return std::nullopt;
  std::string choices;
  for (int place = 0; const std::string_view word : words) {
    if (EqualsIgnoreCase(*text, word)) return place;
    choices += (place++ == 0 ? "" : " or ") + std::string(word);
  }
  Refuse(key, Quoted(*text) + " is not " + choices);
  return std::nullopt;
}

std::vector<std::pair<std::string, std::string>> FlagValues::WithPrefix(std::string_view prefix) {
  known_keys_ += " " + std::string(prefix) + "NAME=";
  std::vector<std::pair<std::string, std::string>> pairs;
  for (Entry& entry : entries_) {
    if (!entry.key.starts_with(prefix) || entry.key == prefix) continue;
    entry.was_read = true;
    pairs.emplace_back(entry.key.substr(prefix.size()), entry.value);
  }
  return pairs;
}

std::vector<std::string> FlagValues::All(std::string_view key) {
  std::vector<std::string> values;
  for (Entry& entry : entries_) {
    if (entry.key != key) continue;
    entry.was_read = true;
    values.push_back(entry.value);
  }
  return values;
}

bool FlagValues::TakeWord(std::string_view word) {
  for (Entry& entry : entries_) {
    if (entry.key.empty() && entry.value == word && !std::exchange(entry.was_read, true))
      return true;
  }
  return false;
}

void FlagValues::Ignore(std::string_view key, std::string_view cause, std::string_view heeded) {
  for (Entry& entry : entries_) {
    if ((entry.key.empty() ? entry.value : entry.key) != key) continue;
    if (std::exchange(entry.was_read, true) || entry.is_inherited) continue;
    if (EqualsIgnoreCase(entry.value, heeded)) continue;
    Warn(Quoted(entry.ToString()) + " is ignored: " + std::string(cause));
  }
}

void FlagValues::Refuse(std::string_view key, const std::string& cause) {
  const std::string place = key.empty() ? flag_ : flag_ + " " + std::string(key);
  status_.Update(absl::InvalidArgumentError(place + ": " + cause));
}

absl::Status FlagValues::Finish() {
  // A misspelt key is the likely cause of any other fault.
  for (const Entry& entry : entries_) {
    if (entry.was_read) continue;
    return absl::InvalidArgumentError(flag_ + ": unexpected " + Quoted(entry.ToString()) +
                                      (known_keys_.empty() ? "" : "; it takes" + known_keys_));
  }
  return status_;
}

}  // namespace quatro
