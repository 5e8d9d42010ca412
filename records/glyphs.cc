#include "records/glyphs.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "absl/strings/ascii.h"
#include "base/text.h"

namespace quatro {
namespace {

constexpr int kLastNag = 255;
constexpr std::string_view kNovelty = "N";

struct Glyph {
  std::string_view sign;
  int nag;
};

constexpr auto kGlyphs = std::to_array<Glyph>({
    {"!", 1},    {"?", 2},   {"!!", 3},   {"‼", 3},    {"??", 4},  {"⁇", 4},
    {"!?", 5},   {"⁉", 5},   {"?!", 6},   {"⁈", 6},    {"□", 7},   {"=", 10},
    {"∞", 13},   {"⩲", 14},  {"+=", 14},  {"+/=", 14}, {"⩱", 15},  {"=+", 15},
    {"=/+", 15}, {"±", 16},  {"+/-", 16}, {"+/−", 16}, {"∓", 17},  {"-/+", 17},
    {"−/+", 17}, {"+-", 18}, {"+−", 18},  {"+–", 18},  {"-+", 19}, {"−+", 19},
    {"–+", 19},  {"⨀", 22},  {"↑", 36},   {"→", 40},   {"⇆", 132}, {kNovelty, 146},
});

}  // namespace

std::optional<int> ParseNag(std::string_view text) {
  if (const auto glyph = std::ranges::find(kGlyphs, text, &Glyph::sign); glyph != kGlyphs.end()) {
    return glyph->nag;
  }
  if (!text.starts_with('$') || text.starts_with("$-")) return std::nullopt;
  const std::optional<int64_t> nag = ParseInteger(text.substr(1));
  if (!nag || *nag > kLastNag) return std::nullopt;
  return static_cast<int>(*nag);
}

size_t FinalGlyphSize(std::string_view word) {
  // Most words are plain moves. The novelty's letter, set close, would be a promotion.
  if (word.empty() || absl::ascii_isalnum(word.back())) return word == kNovelty ? 1 : 0;
  size_t size = 0;
  for (const Glyph& glyph : kGlyphs) {
    if (word.ends_with(glyph.sign)) size = std::max(size, glyph.sign.size());
  }
  return size;
}

}  // namespace quatro
