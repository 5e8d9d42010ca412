#include "base/text_decoder.h"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <new>
#include <utility>

namespace quatro {
namespace {

// The byte-order mark, the end of a DOS file, the zero-width space and the word joiner.
constexpr std::u16string_view kInvisible = u"\uFEFF\x1A\u200B\u2060";
// Unicode's next line, line separator and paragraph separator.
constexpr std::u16string_view kLineEnds = u"\x85\u2028\u2029";

const char* MarkedEncoding(std::string_view head) {
  UErrorCode error = U_ZERO_ERROR;
  const char* name = ucnv_detectUnicodeSignature(
      head.data(), static_cast<int32_t>(std::min<size_t>(head.size(), 4)), nullptr, &error);
  // The other marks that ICU knows, such as UTF-7's "+/v8", are likelier to be plain text.
  const std::string_view family = std::string_view(name == nullptr ? "" : name).substr(0, 6);
  return family == "UTF-16" || family == "UTF-32" ? name : "UTF-8";
}

// ICU calls it for bytes that are not UTF-8. Older PGN is Latin-1 or Windows-1252, and a collection
// is often files of both kinds joined, so no guess for a whole file would do.
void ConvertStrayBytes(const void* converter, UConverterToUnicodeArgs* args, const char* bytes,
                       int32_t size, UConverterCallbackReason reason, UErrorCode* error) {
  if (reason > UCNV_IRREGULAR) return;
  *error = U_ZERO_ERROR;
  std::array<char16_t, 8> units{};
  const int32_t count = ucnv_toUChars(static_cast<UConverter*>(const_cast<void*>(converter)),
                                      units.data(), units.size(), bytes, size, error);
  ucnv_cbToUWriteUChars(args, units.data(), count, 0, error);
}

}  // namespace

TextDecoder::Converter TextDecoder::Open(const char* encoding) {
  UErrorCode error = U_ZERO_ERROR;
  Converter converter(ucnv_open(encoding, &error), ucnv_close);
  if (!converter) throw std::bad_alloc();
  return converter;
}

TextDecoder::TextDecoder(std::string_view head)
    : converter_(Open(MarkedEncoding(head))), windows_1252_(Open("windows-1252")) {
  if (ucnv_getType(converter_.get()) != UCNV_UTF8) return;
  UErrorCode error = U_ZERO_ERROR;
  ucnv_setToUCallBack(converter_.get(), ConvertStrayBytes, windows_1252_.get(), nullptr, nullptr,
                      &error);
}

void TextDecoder::Add(std::string_view bytes, bool is_last, std::string& text) {
  constexpr size_t kLongestCharacter = 4;
  std::u16string units(bytes.size() + kLongestCharacter, 0);
  char16_t* end = units.data();
  const char* next = bytes.empty() ? "" : bytes.data();
  UErrorCode error = U_ZERO_ERROR;
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &next, next + bytes.size(), nullptr,
                 static_cast<UBool>(is_last), &error);
  units.resize(end - units.data());

  std::u16string plain;
  plain.reserve(units.size());
  for (const char16_t unit : units) AddPlainly(unit, plain);
  if (is_last) plain.append(std::exchange(returns_, 0), '\n');

  std::string utf8(3 * plain.size(), '\0');
  int32_t size = 0;
  u_strToUTF8WithSub(utf8.data(), static_cast<int32_t>(utf8.size()), &size, plain.data(),
                     static_cast<int32_t>(plain.size()), u'\uFFFD', nullptr, &error);
  text.append(utf8, 0, size);
}

void TextDecoder::AddPlainly(char16_t unit, std::u16string& text) {
  if (unit >= ' ' && unit <= '~' && returns_ == 0) return text.push_back(unit);
  if (kInvisible.find(unit) != std::u16string_view::npos) return;
  if (unit == '\r') {
    // So many are not one line's end, and must not pile up.
    constexpr size_t kMostReturns = 1 << 10;
    if (++returns_ == kMostReturns) text.append(std::exchange(returns_, 0), '\n');
    return;
  }
  // A file converted twice has several returns before each line feed.
  if (unit != '\n') text.append(returns_, '\n');
  returns_ = 0;
  if (u_charType(unit) == U_SPACE_SEPARATOR) unit = ' ';
  if (kLineEnds.find(unit) != std::u16string_view::npos) unit = '\n';
  saw_zero_ = saw_zero_ || unit == 0;
  text += unit == 0 ? u'\uFFFD' : unit;
}

}  // namespace quatro
