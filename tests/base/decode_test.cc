#include "base/decode.h"

#include <string>
#include <string_view>

#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace quatro {
namespace {

using ::testing::HasSubstr;

std::string Utf16Bytes(std::u16string_view text, bool little_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const char low = static_cast<char>(unit & 255);
    const char high = static_cast<char>(unit >> 8);
    bytes += little_endian ? std::string{low, high} : std::string{high, low};
  }
  return bytes;
}

TEST(DecodeText, KeepsUtf8AndDropsItsMarks) {
  EXPECT_EQ(DecodeText("\uFEFFZoë €𝄞\n\uFEFFb"), "Zoë €𝄞\nb");
  EXPECT_EQ(DecodeText(""), "");
  EXPECT_EQ(DecodeText("+/v8 a"), "+/v8 a");
}

TEST(DecodeText, EvensOutLineEnds) {
  EXPECT_EQ(DecodeText("a\r\nb\rc\r\r\nd\r\re\r"), "a\nb\nc\nd\n\ne\n");
}

TEST(DecodeText, ReadsUtf16OfEitherOrderByItsMark) {
  for (const bool little_endian : {true, false}) {
    EXPECT_EQ(DecodeText(Utf16Bytes(u"\uFEFFZoë €𝄞\r\n", little_endian)), "Zoë €𝄞\n");
    EXPECT_THAT(TextSource::Of(Utf16Bytes(u"Zoë plays", little_endian)).status().ToString(),
                HasSubstr("UTF-16 without its byte-order mark"));
  }
}

TEST(DecodeText, ReplacesBrokenUtf16) {
  EXPECT_EQ(DecodeText(Utf16Bytes(u"\uFEFF\xD800z\xDC00", true) + "y"), "\uFFFDz\uFFFD\uFFFD");
}

TEST(DecodeText, ReadsWhatIsNotUtf8AsWindows1252) {
  EXPECT_EQ(DecodeText("Zo\xEB \x80\xA0\x93ë\x94 \xC3"), "Zoë € “ë” Ã");
  EXPECT_EQ(DecodeText("\x7F\x81\x85\x8A\x8E\x99\x9F\xA1\xFF"), "\x7F\u0081…ŠŽ™Ÿ¡ÿ");
  EXPECT_EQ(DecodeText("\xC0\xAF\xED\xB0\xB1"), "À¯í°±");  // Too long a form, and a surrogate.
}

TEST(ReadTextFile, NamesTheFileAndTheCause) {
  EXPECT_THAT(ReadTextFile("no-such.pgn").status().ToString(),
              HasSubstr("no-such.pgn: No such file"));
  EXPECT_THAT(ReadTextFile(QUATRO_SOURCE_DIR).status().ToString(), HasSubstr("directory"));
}

TEST(ReadTextFile, RefusesWhatIsNotTextAtOnce) {
  EXPECT_THAT(ReadTextFile("/dev/zero", 1024).status().ToString(), HasSubstr("zero bytes"));
  EXPECT_THAT(TextSource::Of("\x1F\x8B\x08").status().ToString(), HasSubstr("gzip"));
  EXPECT_THAT(TextSource::Of("{\\rtf1 a5a7}").status().ToString(), HasSubstr("rich text"));
}

TEST(DecodeText, ReadsUtf32) {
  using namespace std::string_view_literals;
  EXPECT_EQ(DecodeText("\xFF\xFE\0\0\xEB\0\0\0\x1E\xD1\1\0"sv), "ë𝄞");
  EXPECT_EQ(DecodeText("\0\0\xFE\xFF\0\0\0\xEB\0\x11\0\0\0"sv), "ë\uFFFD\uFFFD");
}

TEST(DecodeText, EvensOutSpacesAndLeavesNoZeroByte) {
  EXPECT_EQ(DecodeText("a\u00A0b\u202Fc\u2009d\u200Be\u2028f\u0085g"), "a b c de\nf\ng");
  EXPECT_EQ(DecodeText(std::string("some\0text", 9)), "some\uFFFDtext");
}

TEST(TextDecoder, GivesTheSameHoweverTheBytesAreCut) {
  const std::u16string_view wide = u"\uFEFFZoë €𝄞\r\r\nb\r";
  for (const std::string& bytes :
       {std::string("Zoë €𝄞\r\r\nb\r"), Utf16Bytes(wide, true), Utf16Bytes(wide, false)}) {
    for (size_t piece = 1; piece <= 5; ++piece) {
      TextDecoder decoder(bytes);
      std::string text;
      for (size_t at = 0; at < bytes.size(); at += piece)
        decoder.Add(bytes.substr(at, piece), /*is_last=*/false, text);
      decoder.Add("", /*is_last=*/true, text);
      EXPECT_EQ(text, "Zoë €𝄞\nb\n") << piece;
    }
  }
}

}  // namespace
}  // namespace quatro
