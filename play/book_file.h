#pragma once

#include <optional>
#include <string>

#include "absl/status/status.h"
#include "play/book.h"

namespace quatro {

// Fills an empty book, which says under what rules it is played. `plies` is the most to take from
// an entry. An error names the file.
//
// It takes any positions and games that RecordReader does. But a plain file whose every line is
// moves from the start position, without numbers, has an opening on each line.
absl::Status ReadBook(const std::string& path, std::optional<int> plies, Book& book);

}  // namespace quatro
