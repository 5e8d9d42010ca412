// Command lines of the usual kind: `--name VALUE` or `--name=VALUE`, and files. Each flag is
// declared once, for both the parser and the help.
#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"

namespace quatro {

struct Flag {
  std::string form;  // "--nodes N", or "--quiet" for one that takes no value.
  std::string help;  // May have several lines.
  std::function<absl::Status(const std::string& value)> apply;
};

// In all of these, `value` must outlive the flag.
Flag SwitchFlag(std::string form, std::string help, bool& value);
Flag TextFlag(std::string form, std::string help, std::string& value);

// `parse` turns the text into a StatusOr.
template <typename Parse, typename Value>
Flag ParsedFlag(std::string form, std::string help, Parse parse, Value& value) {
  return {std::move(form), std::move(help), [parse, &value](const std::string& text) {
            const auto parsed = parse(text);
            if (parsed.ok()) value = *parsed;
            return parsed.status();
          }};
}

absl::StatusOr<int64_t> ParseIntegerWithin(const std::string& text, int64_t least, int64_t most);

// The help gives `value` as the default, unless that is an optional.
template <typename Value>
Flag NumberFlag(std::string form, std::string help, int64_t least, int64_t most, Value& value) {
  if constexpr (std::is_integral_v<Value>) help += " (" + std::to_string(value) + ")";
  const auto parse = [=](const std::string& text) { return ParseIntegerWithin(text, least, most); };
  return ParsedFlag(std::move(form), std::move(help), parse, value);
}
Flag RealFlag(std::string form, const std::string& help, double least, double most, double& value);

struct Arguments {
  std::vector<std::string> files;
  bool help = false;  // With either of these, no flag is applied.
  bool version = false;

  // Prints the help or the version, and tells whether either was asked for.
  bool Answer(std::ostream& out, const std::string& name_and_version,
              const std::string& usage) const {
    if (help || version) out << (help ? usage : name_and_version + "\n");
    return help || version;
  }
};

// Applies the flags in the order of `words`, which are without the program's name. An error names
// the flag.
absl::StatusOr<Arguments> ApplyFlags(const std::vector<Flag>& flags,
                                     std::span<const std::string> words, size_t most_files);

// A line for each flag.
std::string FlagsHelp(const std::vector<Flag>& flags);

}  // namespace quatro
