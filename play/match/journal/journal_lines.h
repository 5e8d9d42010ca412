#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>

#include "absl/status/statusor.h"

namespace quatro {

// Goes through a journal a line at a time, so that it may be of any size.
class JournalLines {
 public:
  static constexpr size_t kMaxLineMiB = 8;

  // Gives up to `size` bytes of the file, and none at its end.
  using Source = std::function<absl::StatusOr<std::string>(size_t offset, size_t size)>;

  struct Line {
    std::string text;  // With its line break, if it has one. Empty at the end of the file.
    size_t offset = 0;
    size_t number = 0;
  };

  explicit JournalLines(Source source) : source_(std::move(source)) {}

  // An error's message starts with the line.
  absl::StatusOr<Line> Next();
  absl::StatusOr<Line> NextWithText();

 private:
  Source source_;
  std::string block_;
  size_t taken_ = 0;   // Of `block_`.
  size_t offset_ = 0;  // Of the next line.
  size_t count_ = 0;
};

}  // namespace quatro
