#include "base/text_decoder.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace quatro {
namespace {

using namespace std::string_view_literals;

constexpr size_t kLongestCharacter = 4;
constexpr char32_t kReplacement = U'\uFFFD';
constexpr std::array kWideMarks = {"\xFF\xFE\0\0"sv, "\0\0\xFE\xFF"sv, "\xFF\xFE"sv, "\xFE\xFF"sv};

// What Windows-1252 has from 0x80 on, until it agrees with Unicode again.
constexpr std::u32string_view kWindows1252 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
// The byte-order mark, the end of a DOS file, the zero-width space and the word joiner.
constexpr std::u32string_view kInvisible = U"\uFEFF\x1A\u200B\u2060";
// Unicode's next line, line separator and paragraph separator.
constexpr std::u32string_view kLineEnds = U"\x85\u2028\u2029";
constexpr std::u32string_view kSpaces =
    U"\xA0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F"
    U"\u3000";

bool IsAmong(std::u32string_view letters, char32_t letter) {
  return letters.find(letter) != std::u32string_view::npos;
}

}  // namespace

TextDecoder::TextDecoder(std::string_view head) {
  for (const std::string_view mark : kWideMarks) {
    if (mark_.empty() && head.starts_with(mark)) mark_ = mark;
  }
}

void TextDecoder::Add(std::string_view bytes, bool is_last, std::string& text) {
  std::string_view rest = undecoded_.append(bytes);
  while (rest.size() >= (is_last ? 1 : kLongestCharacter)) {
    AddPlainly(mark_.empty() ? TakeUtf8(rest) : TakeWide(rest), text);
  }
  undecoded_.erase(0, undecoded_.size() - rest.size());
  if (is_last) text.append(std::exchange(returns_, 0), '\n');
}

// Older PGN is Latin-1 or Windows-1252, and a collection is often files of both kinds joined, so no
// guess for a whole file would do.
char32_t TextDecoder::TakeUtf8(std::string_view& bytes) {
  const char* next = bytes.data();
  const char* const end = next + std::min(bytes.size(), kLongestCharacter);
  char32_t letter = static_cast<unsigned char>(*next);
  if (letter < 0x80 || utf8::find_invalid(next, end) == next) {
    bytes.remove_prefix(1);
    return letter - 0x80 < kWindows1252.size() ? kWindows1252[letter - 0x80] : letter;
  }
  letter = utf8::unchecked::next(next);
  bytes.remove_prefix(next - bytes.data());
  return letter;
}

char32_t TextDecoder::TakeWide(std::string_view& bytes) const {
  const char32_t first = TakeUnit(bytes);
  if (utf8::internal::is_code_point_valid(first)) return first;
  std::string_view rest = bytes;
  const std::array pair = {first, TakeUnit(rest)};
  if (mark_.size() != sizeof(char16_t) || !utf8::internal::is_lead_surrogate(pair[0]) ||
      !utf8::internal::is_trail_surrogate(pair[1])) {
    return kReplacement;
  }
  bytes = rest;
  std::array<char, kLongestCharacter> joined{};
  utf8::unchecked::utf16to8(pair.begin(), pair.end(), joined.begin());
  return utf8::unchecked::peek_next(joined.begin());
}

char32_t TextDecoder::TakeUnit(std::string_view& bytes) const {
  const std::string_view part = bytes.substr(0, mark_.size());
  bytes.remove_prefix(part.size());
  if (part.size() < mark_.size()) return kReplacement;
  char32_t unit = 0;
  for (size_t i = 0; i < part.size(); ++i) {
    unit =
        unit << 8 | static_cast<unsigned char>(part[mark_[0] == '\xFF' ? part.size() - 1 - i : i]);
  }
  return unit;
}

void TextDecoder::AddPlainly(char32_t letter, std::string& text) {
  if (letter >= ' ' && letter <= '~' && returns_ == 0) {
    return text.push_back(static_cast<char>(letter));
  }
  if (IsAmong(kInvisible, letter)) return;
  if (letter == '\r') {
    // So many are not one line's end, and must not pile up.
    constexpr size_t kMostReturns = 1 << 10;
    if (++returns_ == kMostReturns) text.append(std::exchange(returns_, 0), '\n');
    return;
  }
  // A file converted twice has several returns before each line feed.
  if (letter != '\n') text.append(returns_, '\n');
  returns_ = 0;
  if (IsAmong(kSpaces, letter)) letter = ' ';
  if (IsAmong(kLineEnds, letter)) letter = '\n';
  saw_zero_ = saw_zero_ || letter == 0;
  utf8::unchecked::append(letter == 0 ? kReplacement : letter, std::back_inserter(text));
}

}  // namespace quatro
