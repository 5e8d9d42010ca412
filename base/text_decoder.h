// The one place that knows of encodings and line ends. decode.h is the way to use it.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

struct UConverter;  // ICU's.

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
  using Converter = std::unique_ptr<UConverter, void (*)(UConverter*)>;

  static Converter Open(const char* encoding);
  void AddPlainly(char16_t unit, std::u16string& text);

  Converter converter_;
  Converter windows_1252_;
  size_t returns_ = 0;  // Not yet known to be line ends.
  bool saw_zero_ = false;
};

}  // namespace quatro
