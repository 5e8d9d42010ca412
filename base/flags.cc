#include "base/flags.h"

#include <algorithm>
#include <cxxopts.hpp>
#include <optional>

#include "absl/strings/numbers.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {
namespace {

std::string NameOf(const Flag& flag) { return flag.form.substr(2, flag.form.find(' ') - 2); }
bool TakesValue(const Flag& flag) { return flag.form.find(' ') != std::string::npos; }

absl::StatusOr<cxxopts::ParseResult> ParseWords(const std::vector<Flag>& flags,
                                                std::span<const std::string> words) try {
  cxxopts::Options options("");
  options.allow_unrecognised_options().add_options()("help", "")("version", "");
  for (const Flag& flag : flags) {
    const auto value = cxxopts::value<std::string>();
    options.add_options()(NameOf(flag), "", TakesValue(flag) ? value : value->implicit_value(""));
  }
  std::vector<const char*> argv = {""};
  for (const std::string& word : words) argv.push_back(word.c_str());
  return options.parse(static_cast<int>(argv.size()), argv.data());
} catch (const cxxopts::exceptions::missing_argument&) {
  return Refusal("%s needs a value", words.back());
} catch (const cxxopts::exceptions::parsing& error) {
  return Refusal("%s", error.what());
}

}  // namespace

Flag SwitchFlag(std::string form, std::string help, bool& value) {
  const auto parse = [](const std::string& text) -> absl::StatusOr<bool> {
    if (text.empty()) return true;
    return Refusal("it takes no value");
  };
  return ParsedFlag(std::move(form), std::move(help), parse, value);
}

Flag TextFlag(std::string form, std::string help, std::string& value) {
  const auto parse = [](const std::string& text) { return absl::StatusOr<std::string>(text); };
  return ParsedFlag(std::move(form), std::move(help), parse, value);
}

absl::StatusOr<int64_t> ParseIntegerWithin(const std::string& text, int64_t least, int64_t most) {
  const std::optional<int64_t> number = ParseInteger(text);
  if (number && *number >= least && *number <= most) return *number;
  return Refusal("%s is not a whole number from %d to %d", Quoted(text), least, most);
}

Flag RealFlag(std::string form, const std::string& help, double least, double most, double& value) {
  const auto parse = [=](const std::string& text) -> absl::StatusOr<double> {
    double number = 0;
    if (absl::SimpleAtod(text, &number) && number >= least && number <= most) return number;
    return Refusal("%s is not a number from %g to %g", Quoted(text), least, most);
  };
  return ParsedFlag(std::move(form), absl::StrFormat("%s (%g)", help, value), parse, value);
}

absl::StatusOr<Arguments> ApplyFlags(const std::vector<Flag>& flags,
                                     std::span<const std::string> words, size_t most_files) {
  ASSIGN_OR_RETURN(const cxxopts::ParseResult parsed, ParseWords(flags, words));
  // The library cuts `-word` into letters, and would find -h in a mistyped -depth.
  Arguments arguments = {parsed.unmatched(),
                         parsed.count("help") > 0 || std::ranges::count(words, "-h") > 0,
                         parsed.count("version") > 0};
  if (arguments.help || arguments.version) return arguments;
  for (const std::string& word : arguments.files) {
    if (!word.starts_with('-') || word == "-") continue;
    const auto whole = std::ranges::find_if(words, [&](auto& it) { return it.starts_with(word); });
    return Refusal("there is no option %s; try --help",
                   Quoted(whole == words.end() ? word : *whole));
  }
  if (arguments.files.size() > most_files) {
    return Refusal("expected a flag, not %s", Quoted(arguments.files[most_files]));
  }
  for (const cxxopts::KeyValue& given : parsed.arguments()) {
    const absl::Status status = std::ranges::find(flags, given.key(), NameOf)->apply(given.value());
    if (!status.ok()) return Refusal("--%s: %s", given.key(), status.message());
  }
  return arguments;
}

std::string FlagsHelp(const std::vector<Flag>& flags) {
  std::string text;
  for (const Flag& flag : flags) {
    std::string_view form = flag.form;
    for (const std::string_view line : Split(flag.help, '\n')) {
      absl::StrAppendFormat(&text, "  %-15s  %s\n", std::exchange(form, ""), line);
    }
  }
  return text;
}

}  // namespace quatro
