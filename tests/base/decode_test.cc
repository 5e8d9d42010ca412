#include "base/decode.h"

#include <unistd.h>

#include <filesystem>
#include <fstream>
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

// As a lexer gets it.
std::string Lexed(std::string_view bytes) {
  std::string text;
  EXPECT_TRUE(TextSource::Of(bytes).value().Fill(text, text.max_size()).ok());
  return text;
}

TEST(DecodeText, KeepsUtf8AndDropsItsMark) {
  EXPECT_EQ(DecodeText("\uFEFFZoë €𝄞\u00A0\r\n"), "Zoë €𝄞\u00A0\r\n");
  for (const char* empty : {"", "\uFEFF", "\xFF\xFE"}) EXPECT_EQ(DecodeText(empty), "");
  EXPECT_EQ(DecodeText("d"), "d");
}

TEST(DecodeText, ReadsUtf16OfEitherOrder) {
  for (const bool little_endian : {true, false}) {
    EXPECT_EQ(DecodeText(Utf16Bytes(u"\uFEFFZoë €𝄞", little_endian)), "Zoë €𝄞");
    EXPECT_EQ(DecodeText(Utf16Bytes(u"Zoë plays", little_endian)), "Zoë plays");
  }
}

TEST(DecodeText, ReplacesWhatIsNoCharacterAndKeepsTheAsciiAfterIt) {
  EXPECT_EQ(DecodeText(Utf16Bytes(u"\uFEFF\xD800z\xDC00", true)), "\uFFFDz\uFFFD");
  EXPECT_EQ(DecodeText("\"Zo\xEB\"] \x93ë\x94 \xF0\n\xC3"),
            "\"Zo\uFFFD\"] \uFFFDë\uFFFD \uFFFD\n\uFFFD");
  EXPECT_EQ(DecodeText("\xC0\xAF \xED\xB0\xB1"), "\uFFFD\uFFFD \uFFFD");  // Overlong; a surrogate.
  EXPECT_EQ(DecodeText(std::string("some\0text", 9)), "some\uFFFDtext");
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
  EXPECT_EQ(DecodeText("\0\0\xFE\xFF\0\0\0\xEB\0\x11\0\0\0\0\xD8\0"sv), "ë\uFFFD\uFFFD");
}

TEST(TextSource, GivesPlainWhiteSpace) {
  EXPECT_EQ(Lexed("a\r\nb\rc\r\r\nd\r\re\r"), "a\nb\nc\nd\n\ne\n");
  EXPECT_EQ(Lexed("a\u00A0b\u202Fc\u2009d\u200Be\u2028f\u0085\uFEFFg\x1A"), "a b c de\nf\ng");
}

TEST(ReadTextFile, GivesTheSameWhereverItsBlocksEnd) {
  const std::string path = testing::TempDir() + "quatro-decode-" + std::to_string(getpid());
  std::u16string wide;
  std::string narrow;
  std::string expected;
  for (int line = 0; line < 12'000; ++line) {
    wide += u"ë𝄞\r\r\nbc";
    narrow += "ë𝄞\r\r\nbc";
    expected += "ë𝄞\nbc";
  }
  for (const std::string& bytes : {narrow, Utf16Bytes(u"\uFEFF" + wide, true)}) {
    std::ofstream(path, std::ios::binary) << bytes;
    EXPECT_TRUE(ReadTextFile(path).value() == expected);
  }
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace quatro
