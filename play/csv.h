// What the tables for spreadsheets have in common.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "absl/strings/str_replace.h"
#include "base/text.h"

namespace quatro {

// A spreadsheet would run a cell that starts as a formula does, quoted or not.
inline std::string TextCell(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' '; }, ' ');
  const bool is_formula = Trim(text).find_first_of("=+-@") == 0;
  return (is_formula ? "\"'" : "\"") + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + "\"";
}

// Whether a file starts with these columns, also after a spreadsheet has saved it again.
inline bool HasColumns(std::string_view head, std::string_view columns) {
  return absl::StrReplaceAll(std::string(head), {{"\"", ""}, {";", ","}, {"\t", ","}, {"\r", ""}})
      .starts_with(columns);
}

}  // namespace quatro
