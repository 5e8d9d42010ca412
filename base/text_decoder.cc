#include "base/text_decoder.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/refusal.h"

namespace quatro {
namespace {

using namespace std::string_view_literals;

constexpr size_t kHeadSize = 512;
constexpr size_t kLongestCharacter = 4;
constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kLastCharacter = 0x10FFFF;

// The byte-order mark, the end of a DOS file, the zero-width space and the word joiner.
constexpr std::u32string_view kInvisible = U"\uFEFF\x1A\u200B\u2060";
// Unicode's next line, line separator and paragraph separator.
constexpr std::u32string_view kLineEnds = U"\x85\u2028\u2029";

// What people give us in place of the text inside: how such a file starts, and its name.
constexpr auto kContainers = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\x1F\x8B", "compressed by gzip"},
    {"BZh9", "compressed by bzip2"},
    {"\xFD\x37zXZ", "compressed by xz"},
    {"\x28\xB5\x2F\xFD", "compressed by zstd"},
    {"PK\3\4", "a zip archive or an office document"},
    {"{\\rtf", "rich text"},
    {"%PDF", "a PDF"},
});

// Where Windows-1252 differs from Latin-1: the bytes 0x80 to 0x9F.
constexpr std::u16string_view kWindows1252 =
    u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(kWindows1252.size() == 32);

constexpr char32_t Byte(std::string_view bytes, size_t index) {
  return static_cast<uint8_t>(bytes[index]);
}
constexpr bool IsSurrogate(char32_t code) { return code >= 0xD800 && code < 0xE000; }

constexpr bool IsOtherSpace(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}
constexpr bool IsPlain(char byte) { return static_cast<int8_t>(byte) >= ' ' || byte == '\n'; }

void AppendUtf8(char32_t code, std::string& text) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  int tail = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>(0xFF80U >> tail | code >> 6 * tail);
  while (tail-- > 0) text += static_cast<char>(0x80 | (code >> 6 * tail & 0x3F));
}

// Without a mark, UTF-16 shows by the zero byte in each ASCII character.
std::optional<std::endian> Utf16Order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  const size_t sample = std::min(bytes.size(), kHeadSize);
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

char32_t TakeUtf32(std::string_view& bytes, std::endian order) {
  const size_t size = std::min<size_t>(bytes.size(), 4);
  char32_t code = 0;
  for (size_t index = 0; index < size; ++index) {
    code = code << 8 | Byte(bytes, order == std::endian::big ? index : size - 1 - index);
  }
  bytes.remove_prefix(size);
  return size < 4 || code > kLastCharacter || IsSurrogate(code) ? kReplacement : code;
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
  if (code < kLeastOfLength[length] || code > kLastCharacter || IsSurrogate(code))
    return std::nullopt;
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

TextDecoder::TextDecoder(std::string_view head) {
  if (head.starts_with("\xFF\xFE\0\0"sv) || head.starts_with("\0\0\xFE\xFF"sv)) {
    unit_size_ = 4;
    order_ = head.front() == '\0' ? std::endian::big : std::endian::little;
  } else if (const std::optional<std::endian> order = Utf16Order(head)) {
    unit_size_ = 2;
    order_ = *order;
  }
}

void TextDecoder::Add(std::string_view bytes, std::string& text) {
  std::string_view rest = waiting_ += bytes;
  Decode(rest, kLongestCharacter - 1, text);
  waiting_.erase(0, waiting_.size() - rest.size());
}

void TextDecoder::Finish(std::string& text) {
  std::string_view rest = waiting_;
  Decode(rest, 0, text);
  waiting_.clear();
  text.append(std::exchange(returns_, 0), '\n');
}

absl::Status TextDecoder::CheckIsText(std::string_view head) const {
  for (const auto& [start, name] : kContainers) {
    if (head.starts_with(start)) return Refusal("it is %s, not plain text", name);
  }
  for (head = head.substr(0, kHeadSize); !head.empty();) {
    if (TakeCharacter(head) == 0) return Refusal("it has zero bytes, so it is not text");
  }
  return absl::OkStatus();
}

void TextDecoder::Decode(std::string_view& bytes, size_t spared, std::string& text) {
  while (bytes.size() > spared) {
    if (unit_size_ > 1 || returns_ > 0 || !IsPlain(bytes.front())) {
      AddCharacter(TakeCharacter(bytes), text);
      continue;
    }
    const size_t run = std::find_if_not(bytes.begin(), bytes.end(), IsPlain) - bytes.begin();
    text.append(bytes.data(), run);
    bytes.remove_prefix(run);
  }
}

char32_t TextDecoder::TakeCharacter(std::string_view& bytes) const {
  if (unit_size_ == 1) return TakeUtf8OrLatin1(bytes);
  return unit_size_ == 2 ? TakeUtf16(bytes, order_) : TakeUtf32(bytes, order_);
}

void TextDecoder::AddCharacter(char32_t code, std::string& text) {
  if (kInvisible.find(code) != std::u32string_view::npos) return;
  if (code == '\r') {
    // So many are not one line's end, and must not pile up.
    constexpr size_t kMostReturns = 1 << 10;
    if (++returns_ == kMostReturns) text.append(std::exchange(returns_, 0), '\n');
    return;
  }
  // A file converted twice has several returns before each line feed.
  if (code != '\n') text.append(returns_, '\n');
  returns_ = 0;
  if (IsOtherSpace(code)) code = ' ';
  if (kLineEnds.find(code) != std::u32string_view::npos) code = '\n';
  // Text with zeros in it would pass for UTF-16 if it were saved and read again.
  AppendUtf8(code == 0 ? kReplacement : code, text);
}

}  // namespace quatro
