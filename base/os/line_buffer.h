#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace quatro {

// Cuts a program's output, which comes in pieces, into lines.
class LineBuffer {
 public:
  // A line that is longer loses its end.
  static constexpr size_t kMaxLineLength = 1 << 20;

  // Take all whole lines first: then memory stays bounded.
  void Add(std::string_view piece);
  // At the end of the output, which may lack its last line break.
  void Finish();
  void Clear();

  // The next whole line, without its line break.
  std::optional<std::string> Take();

 private:
  std::string text_;
  size_t taken_ = 0;  // How much of `text_` has been handed out.
};

}  // namespace quatro
