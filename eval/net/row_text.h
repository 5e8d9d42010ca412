// A net's rows as lines of a weights file: a word for the net, the row's name, and its numbers.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "eval/net/rows.h"

namespace quatro {

// Puts one line's numbers among `values`, and returns the words before them.
absl::StatusOr<std::string> ReadNetRow(std::span<const std::string_view> line, const NetRows& rows,
                                       std::span<int16_t> values);

// Leaves out the rows that are all 0, but for the last, which shows that there is a net.
std::string WriteNetRows(std::string_view word, const NetRows& rows,
                         std::span<const int16_t> values);

}  // namespace quatro
