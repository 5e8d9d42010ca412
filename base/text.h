// Text helpers for every parser. Debian's Abseil has a string_view of its own, which does not
// convert from the standard one; these keep that out of the rest of the code.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quatro {

// Keeps empty parts.
std::vector<std::string_view> Split(std::string_view text, char separator);
// Splits at runs of white space.
std::vector<std::string_view> SplitWords(std::string_view text);
std::string_view Trim(std::string_view text);
// The lexers' white space. Every line end becomes "\n", and a no-break or other Unicode space a
// plain one. Invisible marks go, such as the byte-order marks between files that were joined.
std::string WithPlainSpaces(std::string_view text);
// Without the quotes round it, be they straight or curled by a word processor.
std::string_view Unquoted(std::string_view text);
std::string ToLower(std::string_view text);
bool EqualsIgnoreCase(std::string_view left, std::string_view right);

// A whole decimal number, with an optional minus sign and nothing else.
std::optional<int64_t> ParseInteger(std::string_view text);

// Somebody's input, fit for a one-line message: in quotes, shortened, control bytes escaped.
std::string Quoted(std::string_view text);

}  // namespace quatro
