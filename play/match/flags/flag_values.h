#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "search/limits.h"

namespace quatro {

// The words that follow one flag: `KEY=VALUE` pairs, and a bare value, whose key is kBare. Each
// getter gives nothing for a key that is absent or has a bad value. Finish() then reports the first
// fault, so that the code which reads a flag can be a plain list of its keys.
class FlagValues {
 public:
  static constexpr std::string_view kBare{};

  // With `has_keys` false, a word is bare even if it holds a `=`.
  FlagValues(std::string flag, std::span<const std::string> words, bool has_keys);

  bool Has(std::string_view key) const;
  // Adds those of `defaults` whose keys are neither here nor `excepted`, and warns of the rest.
  void Inherit(const FlagValues& defaults, std::span<const std::string_view> excepted);

  void Require(std::string_view key);
  std::optional<std::string> Text(std::string_view key);
  std::optional<int64_t> Integer(std::string_view key, int64_t least,
                                 int64_t most = std::numeric_limits<int64_t>::max());
  std::optional<int> Count(std::string_view key, int least, int most = 1'000'000);
  // Strictly between the bounds.
  std::optional<double> Real(std::string_view key, double above, double below);
  std::optional<Milliseconds> Seconds(std::string_view key);
  // The value's place among `words`.
  std::optional<int> OneOf(std::string_view key, std::initializer_list<std::string_view> words);
  // The pairs whose keys start with `prefix`, without it.
  std::vector<std::pair<std::string, std::string>> WithPrefix(std::string_view prefix);

  // Every value of a key that may be repeated.
  std::vector<std::string> All(std::string_view key);
  // Whether this is among the bare words that are still unread.
  bool TakeWord(std::string_view word);

  // For a key, or a bare word, of another runner's. It warns, unless the value is `heeded`: one
  // that asks for what happens anyway.
  void Ignore(std::string_view key, std::string_view cause, std::string_view heeded = {});
  void Warn(const std::string& text) { warnings_.push_back(flag_ + " " + text); }
  const std::vector<std::string>& warnings() const { return warnings_; }

  void Refuse(std::string_view key, const std::string& cause);
  // Also refuses any key that was not asked for.
  absl::Status Finish();

 private:
  struct Entry {
    std::string key;
    std::string value;
    bool was_read = false;
    bool is_inherited = false;

    std::string ToString() const { return key.empty() ? value : key + "=" + value; }
  };

  bool Holds(const Entry& entry) const;

  std::string flag_;
  std::vector<Entry> entries_;
  std::string known_keys_;
  std::vector<std::string> warnings_;
  absl::Status status_;
};

}  // namespace quatro
