#include "protocol/records/decode.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <optional>
#include <system_error>

#include "absl/strings/str_format.h"

namespace quatro {
namespace {

constexpr char32_t kByteOrderMark = 0xFEFF;
constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kNoBreakSpace = 0xA0;
constexpr char32_t kDosEndOfFile = 0x1A;

// Where Windows-1252 differs from Latin-1: the bytes 0x80 to 0x9F.
constexpr std::u16string_view kWindows1252 =
    u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(kWindows1252.size() == 32);

constexpr char32_t Byte(std::string_view bytes, size_t index) {
  return static_cast<uint8_t>(bytes[index]);
}
constexpr bool IsSurrogate(char32_t code) { return code >= 0xD800 && code < 0xE000; }

// Collects characters as UTF-8, evening out what editors disagree on.
class TextBuilder {
 public:
  void Add(char32_t code) {
    if (code == kByteOrderMark || code == kDosEndOfFile) return;
    if (code == '\r') {
      ++returns_;
      return;
    }
    // A file converted twice has several returns before each line feed.
    if (code != '\n') text_.append(returns_, '\n');
    returns_ = 0;
    Encode(code == kNoBreakSpace ? U' ' : code);
  }

  std::string Finish() && { return std::move(text_.append(returns_, '\n')); }

 private:
  void Encode(char32_t code) {
    if (code < 0x80) {
      text_ += static_cast<char>(code);
      return;
    }
    int tail = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    text_ += static_cast<char>(0xFF80U >> tail | code >> 6 * tail);
    while (tail-- > 0) text_ += static_cast<char>(0x80 | (code >> 6 * tail & 0x3F));
  }

  std::string text_;
  size_t returns_ = 0;
};

// Without a mark, UTF-16 shows by the zero byte in each ASCII character.
std::optional<std::endian> Utf16Order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  const size_t sample = std::min<size_t>(bytes.size(), 512);
  std::array<size_t, 2> zeros{};
  for (size_t index = 0; index < sample; ++index) {
    if (bytes[index] == '\0') ++zeros[index % 2];
  }
  if (zeros[1] > zeros[0] + sample / 4) return std::endian::little;
  if (zeros[0] > zeros[1] + sample / 4) return std::endian::big;
  return std::nullopt;
}

char32_t TakeUtf16(std::string_view& bytes, std::endian order) {
  const size_t high = order == std::endian::little ? 1 : 0;
  const auto peek = [&] {
    return bytes.size() < 2 ? kReplacement : Byte(bytes, high) << 8 | Byte(bytes, 1 - high);
  };
  const char32_t first = peek();
  bytes.remove_prefix(std::min<size_t>(bytes.size(), 2));
  if (!IsSurrogate(first)) return first;
  const char32_t second = peek();
  if (first >= 0xDC00 || second < 0xDC00 || !IsSurrogate(second)) return kReplacement;
  bytes.remove_prefix(2);
  return 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF));
}

// Takes nothing unless the bytes start with a valid character of two bytes or more.
std::optional<char32_t> TakeUtf8Sequence(std::string_view& bytes) {
  constexpr std::array<char32_t, 5> kLeastOfLength = {0, 0, 0x80, 0x800, 0x10000};
  const size_t length = std::countl_one(static_cast<uint8_t>(bytes[0]));
  if (length < 2 || length > 4 || length > bytes.size()) return std::nullopt;
  char32_t code = Byte(bytes, 0) & 0x7FU >> length;
  for (size_t index = 1; index < length; ++index) {
    if ((Byte(bytes, index) & 0xC0) != 0x80) return std::nullopt;
    code = code << 6 | (Byte(bytes, index) & 0x3F);
  }
  if (code < kLeastOfLength[length] || code > 0x10FFFF || IsSurrogate(code)) return std::nullopt;
  bytes.remove_prefix(length);
  return code;
}

// Decides character by character, since a collection is often files of both kinds joined.
char32_t TakeUtf8OrLatin1(std::string_view& bytes) {
  if (const std::optional<char32_t> code = TakeUtf8Sequence(bytes)) return *code;
  const char32_t byte = Byte(bytes, 0);
  bytes.remove_prefix(1);
  return byte >= 0x80 && byte < 0xA0 ? kWindows1252[byte - 0x80] : byte;
}

}  // namespace

std::string DecodeText(std::string_view bytes) {
  const std::optional<std::endian> order = Utf16Order(bytes);
  TextBuilder text;
  while (!bytes.empty()) text.Add(order ? TakeUtf16(bytes, *order) : TakeUtf8OrLatin1(bytes));
  return std::move(text).Finish();
}

absl::StatusOr<std::string> ReadTextFile(const std::string& path, size_t most_mebibytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 14> block{};
  while (file.read(block.data(), block.size()).gcount() > 0) {
    bytes.append(block.data(), file.gcount());
    if (bytes.size() > most_mebibytes << 20) {
      return absl::OutOfRangeError(
          absl::StrFormat("cannot read %s: it is larger than %d MiB", path, most_mebibytes));
    }
  }
  if (!file.eof() || file.bad()) {
    return absl::NotFoundError(
        absl::StrFormat("cannot read %s: %s", path, std::generic_category().message(errno)));
  }
  return DecodeText(bytes);
}

}  // namespace quatro
