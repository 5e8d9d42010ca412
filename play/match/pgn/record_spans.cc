#include "play/match/pgn/record_spans.h"

#include <algorithm>
#include <cstddef>

#include "base/text.h"

namespace quatro {

std::vector<RecordSpan> SplitIntoSpans(std::string_view text) {
  std::vector<RecordSpan> spans;
  bool after_tag = false;
  bool in_comment = false;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    const bool is_empty = Trim(line).empty();
    const bool is_tag = line.starts_with('[') && !line.starts_with("[%");
    if (spans.empty() || (is_tag && !after_tag) || (!is_empty && spans.back().is_closed)) {
      spans.push_back({line.substr(0, 0)});
      in_comment = false;
    }
    RecordSpan& span = spans.back();
    span.text = {span.text.data(), span.text.size() + line.size()};
    after_tag = is_tag;
    if (is_empty) span.is_closed = span.has_moves && !in_comment;
    if (is_empty || is_tag) continue;
    span.has_moves = true;
    const size_t brace = line.find_last_of("{}");
    if (brace != std::string_view::npos) in_comment = line[brace] == '{';
  }
  return spans;
}

}  // namespace quatro
