#include "eval/net/row_text.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/strings/str_join.h"
#include "base/refusal.h"
#include "base/text.h"

namespace quatro {

absl::StatusOr<std::string> ReadNetRow(std::span<const std::string_view> line, const NetRows& rows,
                                       std::span<int16_t> values) {
  const std::span<const std::string_view> words = line.subspan(1);
  const auto row = std::ranges::find_if(rows, [&](const NetRow& any) {
    if (words.empty() || !any.name.starts_with(words[0])) return false;
    const std::vector<std::string_view> name = SplitWords(any.name);
    return std::ranges::equal(name, words.first(std::min(name.size(), words.size())));
  });
  if (row == rows.end()) {
    return Refusal("the %s has no such row of %s", line[0], Quoted(words.empty() ? "" : words[0]));
  }
  std::string name = absl::StrFormat("%s %s", line[0], row->name);
  const std::span<const std::string_view> numbers = words.subspan(SplitWords(row->name).size());
  if (std::ssize(numbers) != row->size) {
    return Refusal("'%s' has %d weights, not %d", name, numbers.size(), row->size);
  }
  for (int i = 0; i < row->size; ++i) {
    const std::optional<int64_t> value = ParseInteger(numbers[i]);
    if (!value || *value < -row->largest || *value > row->largest) {
      return Refusal("%s in '%s' is not a whole number within %d of 0", Quoted(numbers[i]), name,
                     row->largest);
    }
    values[row->start + i] = static_cast<int16_t>(*value);
  }
  return name;
}

std::string WriteNetRows(std::string_view word, const NetRows& rows,
                         std::span<const int16_t> values) {
  std::string text = "\n";
  for (const NetRow& row : rows) {
    const auto numbers = values.subspan(row.start, row.size);
    if (std::ranges::count(numbers, 0) == row.size && &row != &rows.back()) continue;
    absl::StrAppendFormat(&text, "%s %s %s\n", word, row.name, absl::StrJoin(numbers, " "));
  }
  return text;
}

}  // namespace quatro
