#include "eval/weights.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "absl/strings/str_replace.h"
#include "eval/evaluate.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using testing::HasSubstr;

std::string VersionOneSample() {
  std::ostringstream text;
  text << std::ifstream(QUATRO_SOURCE_DIR "/tests/data/weights/version-1.txt").rdbuf();
  return text.str();
}

std::string ErrorWith(const char* old_text, const char* new_text) {
  const std::string text = absl::StrReplaceAll(VersionOneSample(), {{old_text, new_text}});
  return std::string(ReadWeights(text).status().message());
}

TEST(WeightsFile, ReadsBackWhatItWrites) {
  std::string text;
  std::vector<Weights> all;
  for (const Variant variant : kVariants) {
    ASSERT_EQ(BuiltInWeights(variant).variant, variant);
    all.push_back(BuiltInWeights(variant));
    text += WriteWeights(all.back());
  }
  EXPECT_EQ(ReadWeights(text).value(), all);
}

TEST(WeightsFile, OpensVersionOne) {
  const Weights weights = ReadWeights(VersionOneSample()).value().at(0);
  EXPECT_EQ(weights.variant, Variant::kQuatrochess);
  EXPECT_EQ(weights.scale, 900);
  EXPECT_EQ(weights.at(Term::kMaterial, kCamel), (Tapered{240, 220}));
  EXPECT_EQ(weights.at(Term::kHunt, 0, 1), (Tapered{0, 8}));
}

TEST(WeightsFile, TakesTextAsPeopleSaveIt) {
  const std::string typed =
      absl::StrReplaceAll("# mine\n" + VersionOneSample(),
                          {{"\n", "  # note\r\n\r\n"}, {" ", " \t"}, {"queen", "Queen"}});
  EXPECT_EQ(ReadWeights(typed).value(), ReadWeights(VersionOneSample()).value());
}

TEST(WeightsFile, TakesATitleAndSpacesRoundASlash) {
  const std::string typed =
      "My weights\n\nend of March\n" + absl::StrReplaceAll(VersionOneSample(), {{"/", " /\t"}});
  EXPECT_EQ(ReadWeights(typed).value(), ReadWeights(VersionOneSample()).value());
}

TEST(WeightsFile, WeightsThatLackTheirFirstLineAreNoTitle) {
  const std::string text = "variant 4pc-teams\nscale 900\nend\n" + VersionOneSample();
  EXPECT_THAT(ReadWeights(text).status().ToString(), HasSubstr("line 1: expected 'quatro-weights"));
}

TEST(WeightsFile, ATermThatIsLeftOutIsZero) {
  const std::string text = absl::StrReplaceAll(VersionOneSample(), {{"hunt 0/5 0/8\n", ""}});
  EXPECT_EQ(ReadWeights(text).value().at(0).at(Term::kHunt, 0, 1), Tapered{});
}

TEST(WeightsFile, AFileWithoutMopUpStillPrizesAWonEnding) {
  ASSERT_THAT(VersionOneSample(), testing::Not(HasSubstr("mop-up")));
  const Game game = GameAfter(Variant::kQuatrochess, BoardWith("wKa1 wQc3 wRd3 rKi10") + " w");
  const Strengths strengths = Evaluate(game.position(), ReadWeights(VersionOneSample())->at(0));
  EXPECT_GT(strengths[0] - strengths[1], 1500);
}

TEST(WeightsFile, AnErrorNamesThePlace) {
  EXPECT_THAT(ErrorWith("quatro-weights 1", "GIF89a"),
              HasSubstr("line 1: expected 'quatro-weights"));
  EXPECT_THAT(ErrorWith("weights 1", "weights 2"),
              HasSubstr("line 1: the format's version is '2'"));
  EXPECT_THAT(ErrorWith("variant quatrochess", "variant go"), HasSubstr("line 2: unknown variant"));
  EXPECT_THAT(ErrorWith("scale 900", "scale 0"), HasSubstr("line 3: 'scale' needs"));
  EXPECT_THAT(ErrorWith("scale 900", ""), HasSubstr("'scale' is missing"));
  EXPECT_THAT(ErrorWith("950/1050", "950/1e9"), HasSubstr("line 5: '950/1e9' in 'material queen'"));
  EXPECT_THAT(ErrorWith("950/1050", "950/10001"), HasSubstr("line 5: '950/10001'"));
  EXPECT_THAT(ErrorWith("950/1050", "1/1 2/2"),
              HasSubstr("line 5: 'material queen' has 2 weights"));
  EXPECT_THAT(ErrorWith("material rook", "material queen"),
              HasSubstr("line 6: 'material queen' is given twice"));
  EXPECT_THAT(ErrorWith("material rook", "material ship"),
              HasSubstr("line 6: 'ship' is not a kind"));
  EXPECT_THAT(ErrorWith("material rook", "matter rook"),
              HasSubstr("line 6: unknown term 'matter'"));
  EXPECT_THAT(ErrorWith("placement rook", "#"), HasSubstr("'placement rook' is missing"));
}

TEST(WeightsFile, EveryTruncationIsRefused) {
  const std::string text = VersionOneSample();
  for (size_t length = 0; length < text.size() - 1; length += 97) {
    EXPECT_FALSE(ReadWeights(text.substr(0, length)).ok()) << length;
  }
}

TEST(WeightBook, ReplacesOnlyTheVariantsGiven) {
  const WeightBook book({Weights{.variant = Variant::k4pcTeams, .scale = 123}});
  EXPECT_EQ(book.of(Variant::k4pcTeams).scale, 123);
  EXPECT_EQ(book.of(Variant::kQuatrochess), BuiltInWeights(Variant::kQuatrochess));
}

}  // namespace
}  // namespace quatro
