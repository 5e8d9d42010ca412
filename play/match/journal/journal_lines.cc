#include "play/match/journal/journal_lines.h"

#include <utility>

#include "base/refusal.h"
#include "base/text.h"

namespace quatro {

absl::StatusOr<JournalLines::Line> JournalLines::Next() {
  constexpr size_t kBlockSize = 1 << 16;
  Line line = {.offset = offset_, .number = ++count_};
  while (!line.text.ends_with('\n')) {
    if (taken_ == block_.size()) {
      absl::StatusOr<std::string> block = source_(offset_, kBlockSize);
      if (!block.ok()) return Refusal("line %d: %s", count_, block.status().message());
      if (block->empty()) break;
      block_ = *std::move(block);
      taken_ = 0;
    }
    const size_t line_break = block_.find('\n', taken_);
    const size_t size = (line_break == std::string::npos ? block_.size() : line_break + 1) - taken_;
    line.text.append(block_, taken_, size);
    taken_ += size;
    offset_ += size;
    if (line.text.size() > kMaxLineMiB << 20) {
      return Refusal("line %d: a journal's line may take at most %d MiB", count_, kMaxLineMiB);
    }
  }
  return line;
}

absl::StatusOr<JournalLines::Line> JournalLines::NextWithText() {
  while (true) {
    absl::StatusOr<Line> line = Next();
    if (!line.ok() || line->text.empty() || !Trim(line->text).empty()) return line;
  }
}

}  // namespace quatro
