#pragma once

#include <string_view>
#include <vector>

namespace quatro {

// A record of a file, or any other run of text, with the empty lines after it.
struct RecordSpan {
  std::string_view text;
  bool has_moves = false;  // Or anything else but tags.
  bool is_closed = false;  // An empty line follows those.
};

// Cuts a file up by its layout alone, and leaves no byte out. A span starts with a run of tags, or
// after one that is closed.
std::vector<RecordSpan> SplitIntoSpans(std::string_view text);

}  // namespace quatro
