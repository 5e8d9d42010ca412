// The one place that knows of encodings and line ends. decode.h is the way to use it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace quatro {

// Turns bytes into text as DecodeText() says, piece by piece.
class TextDecoder {
 public:
  // `head` is the start of the bytes, with their byte-order mark if they have one.
  explicit TextDecoder(std::string_view head);

  // Appends to `text`. A character may be split between two pieces.
  void Add(std::string_view bytes, bool is_last, std::string& text);

  bool saw_zero() const { return saw_zero_; }

 private:
  // Each takes one character from the front of `bytes`.
  static char32_t TakeUtf8(std::string_view& bytes);
  char32_t TakeWide(std::string_view& bytes) const;
  char32_t TakeUnit(std::string_view& bytes) const;

  void AddPlainly(char32_t letter, std::string& text);

  std::string_view mark_;  // Of UTF-16 or UTF-32, and so as long as a unit. Empty for UTF-8.
  std::string undecoded_;
  size_t returns_ = 0;  // Not yet known to be line ends.
  bool saw_zero_ = false;
};

}  // namespace quatro
