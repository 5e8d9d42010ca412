// Files as people save them.
#pragma once

#include <cstddef>
#include <fstream>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/text_decoder.h"

namespace quatro {

// In place of a path. Not every system has one for it.
inline constexpr const char* kStandardInput = "<stdin>";

// Turns bytes into valid UTF-8 with "\n" line ends. Takes UTF-8, Latin-1 or Windows-1252, and
// UTF-16 or UTF-32 with a byte-order mark; and CRLF or CR line ends. Unicode's other spaces become
// plain.
std::string DecodeText(std::string_view bytes);

// The same a piece at a time, so that no file need be held whole. It refuses what is not text. An
// error names the file and the cause.
class TextSource {
 public:
  static absl::StatusOr<TextSource> Open(const std::string& path, size_t most_mebibytes);
  // `bytes` must outlive it.
  static absl::StatusOr<TextSource> Of(std::string_view bytes);

  // Appends to `text` until that is longer than `size`, or there is no more.
  absl::Status Fill(std::string& text, size_t size);
  bool at_end() const { return at_end_; }

 private:
  TextSource() = default;

  absl::Status Begin();
  absl::Status ReadBlock();
  absl::Status Failure(std::string_view cause) const;
  absl::Status TooLarge() const;

  std::string name_ = "the text";
  std::ifstream file_;
  bool reads_stdin_ = false;
  std::string_view unread_;  // If there is neither.
  size_t most_mebibytes_ = 0;

  std::string block_;  // Read, but not yet decoded.
  size_t bytes_read_ = 0;
  TextDecoder decoder_{""};
  bool at_end_ = false;
};

// Reads and decodes a whole file. The usual limit is that for weights and the like.
absl::StatusOr<std::string> ReadTextFile(const std::string& path, size_t most_mebibytes = 1);

}  // namespace quatro
