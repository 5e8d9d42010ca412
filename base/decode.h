// Bytes become text here, by RapidJSON's reader of Unicode.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace quatro {

// In place of a path. Not every system has one for it.
inline constexpr const char* kStandardInput = "<stdin>";

// Stands for a zero byte, or for bytes that are no character.
inline constexpr std::string_view kReplacementCharacter = "\uFFFD";

// Turns UTF-8, UTF-16 or UTF-32 into valid UTF-8, without the byte-order mark.
std::string DecodeText(std::string_view bytes);

// What a lexer reads: text that is decoded a piece at a time, so that no file need be held whole,
// and whose white space is that of WithPlainSpaces(). It refuses what is not text. An error names
// the file and the cause.
class TextSource {
 public:
  static absl::StatusOr<TextSource> Open(const std::string& path, size_t most_mebibytes);
  // `bytes` must outlive it.
  static absl::StatusOr<TextSource> Of(std::string_view bytes);

  TextSource(TextSource&& other) noexcept;
  ~TextSource();

  // Appends to `text` until that is longer than `size`, or there is no more.
  absl::Status Fill(std::string& text, size_t size);
  bool at_end() const;

 private:
  struct State;

  TextSource();

  absl::Status Begin(std::string_view head);

  std::unique_ptr<State> state_;
};

// Reads a whole file as TextSource does. The usual limit is that for weights and the like.
absl::StatusOr<std::string> ReadTextFile(const std::string& path, size_t most_mebibytes = 1);

}  // namespace quatro
