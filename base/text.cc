#include "base/text.h"

#include <charconv>
#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"

namespace quatro {
namespace {

absl::string_view ToAbsl(std::string_view text) { return {text.data(), text.size()}; }

template <typename Parts>
std::vector<std::string_view> Collect(const Parts& parts) {
  std::vector<std::string_view> views;
  for (const absl::string_view part : parts) views.emplace_back(part.data(), part.size());
  return views;
}

}  // namespace

std::vector<std::string_view> Split(std::string_view text, char separator) {
  if (text.empty()) return {text};
  return Collect(absl::StrSplit(ToAbsl(text), separator));
}

std::vector<std::string_view> SplitWords(std::string_view text) {
  return Collect(absl::StrSplit(ToAbsl(text), absl::ByAnyChar(" \t\r\n\v\f"), absl::SkipEmpty()));
}

std::string_view Trim(std::string_view text) {
  const absl::string_view trimmed = absl::StripAsciiWhitespace(ToAbsl(text));
  return {trimmed.data(), trimmed.size()};
}

std::string WithPlainSpaces(std::string_view text) {
  // A file that was converted twice has two returns before each line feed, and DOS ends one with
  // ^Z.
  return absl::StrReplaceAll(ToAbsl(text), {{"\r\r\n", "\n"},
                                            {"\r\n", "\n"},
                                            {"\r", "\n"},
                                            {"\u0085", "\n"},
                                            {"\u2028", "\n"},
                                            {"\u2029", "\n"},
                                            {"\u00A0", " "},
                                            {"\u2002", " "},
                                            {"\u2003", " "},
                                            {"\u2007", " "},
                                            {"\u2009", " "},
                                            {"\u200A", " "},
                                            {"\u202F", " "},
                                            {"\u3000", " "},
                                            {"\uFEFF", ""},
                                            {"\u200B", ""},
                                            {"\u2060", ""},
                                            {"\x1A", ""}});
}

std::string_view Unquoted(std::string_view text) {
  for (const std::string_view quotes : {"\"\"", "''", "“”", "‘’"}) {
    const size_t size = quotes.size() / 2;
    if (text.size() >= quotes.size() && text.starts_with(quotes.substr(0, size)) &&
        text.ends_with(quotes.substr(size))) {
      return text.substr(size, text.size() - quotes.size());
    }
  }
  return text;
}

std::string ToLower(std::string_view text) { return absl::AsciiStrToLower(ToAbsl(text)); }

bool EqualsIgnoreCase(std::string_view left, std::string_view right) {
  return absl::EqualsIgnoreCase(ToAbsl(left), ToAbsl(right));
}

std::optional<int64_t> ParseInteger(std::string_view text) {
  int64_t value = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error != std::errc() || end != last) return std::nullopt;
  return value;
}

std::string Quoted(std::string_view text) {
  constexpr size_t kLongest = 80;
  size_t length = std::min(text.size(), kLongest);
  // Do not cut a UTF-8 character in two.
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  return "'" + absl::Utf8SafeCEscape(ToAbsl(text.substr(0, length))) +
         (length < text.size() ? "...'" : "'");
}

}  // namespace quatro
