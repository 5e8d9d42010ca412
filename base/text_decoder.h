// The one place that knows of encodings and line ends. decode.h is the way to use it.
#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace quatro {

// Turns bytes into text as DecodeText() says, piece by piece.
class TextDecoder {
 public:
  // `head` is the start of the bytes: all of them, or at least 512.
  explicit TextDecoder(std::string_view head);

  // Appends to `text`. A character may be split between two pieces.
  void Add(std::string_view bytes, std::string& text);
  void Finish(std::string& text);

  // Says what the bytes are, if their start shows that they are not text.
  absl::Status CheckIsText(std::string_view head) const;

 private:
  // Goes on while more than `spared` bytes are left.
  void Decode(std::string_view& bytes, size_t spared, std::string& text);
  char32_t TakeCharacter(std::string_view& bytes) const;
  void AddCharacter(char32_t code, std::string& text);

  size_t unit_size_ = 1;  // In bytes: 2 for UTF-16, and 4 for UTF-32.
  std::endian order_ = std::endian::little;
  std::string waiting_;  // May be the start of a character.
  size_t returns_ = 0;   // Not yet known to be line ends.
};

}  // namespace quatro
