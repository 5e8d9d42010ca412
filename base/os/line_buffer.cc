#include "base/os/line_buffer.h"

#include <algorithm>
#include <utility>

namespace quatro {

void LineBuffer::Add(std::string_view piece) {
  text_.erase(0, std::exchange(taken_, 0));
  if (text_.size() > kMaxLineLength) text_.resize(kMaxLineLength);
  text_ += piece;
}

void LineBuffer::Finish() {
  if (text_.size() > taken_ && !text_.ends_with('\n')) text_ += '\n';
}

void LineBuffer::Clear() { taken_ = text_.size(); }

std::optional<std::string> LineBuffer::Take() {
  const size_t end = text_.find('\n', taken_);
  if (end == std::string::npos) return std::nullopt;
  std::string line = text_.substr(taken_, std::min(end - taken_, kMaxLineLength));
  taken_ = end + 1;
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace quatro
