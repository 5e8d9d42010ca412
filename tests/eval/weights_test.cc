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

std::string WeightsSample(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(QUATRO_SOURCE_DIR "/tests/data/weights/" + name).rdbuf();
  return text.str();
}

std::string VersionOneSample() { return WeightsSample("version-1.txt"); }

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

TEST(WeightsFile, VersionOneIsLinearAndStaysSo) {
  const Weights weights = ReadWeights(VersionOneSample()).value().at(0);
  EXPECT_FALSE(weights.net);
  EXPECT_EQ(ReadWeights(WriteWeights(weights)).value().at(0), weights);
}

TEST(WeightsFile, OpensVersionThreeWithItsDuel) {
  const std::string text = WeightsSample("version-3.txt");
  const std::vector<Weights> all = ReadWeights(text).value();
  ASSERT_EQ(all.size(), 1);
  ASSERT_NE(all[0].duel, nullptr);
  EXPECT_EQ(all[0].scale, 900);
  EXPECT_EQ(all[0].duel->scale, 600);
  EXPECT_EQ(all[0].duel->at(Term::kKingRoom, 0, 12), (Tapered{0, 40}));

  const std::string duel = text.substr(text.rfind("quatro-weights"));
  for (const std::string& wrong : {duel, text + duel}) {
    EXPECT_THAT(ReadWeights(wrong).status().ToString(),
                HasSubstr("a duel's weights must come once"));
  }
  EXPECT_THAT(ReadWeights(absl::StrReplaceAll(text, {{"\nduel\n", "\n"}})).status().ToString(),
              HasSubstr("quatrochess is given twice"));
}

TEST(WeightsFile, OpensVersionFourWithItsWidthAndPolicy) {
  const std::string text = WeightsSample("version-4.txt");
  const Weights weights = ReadWeights(text).value().at(0);
  // A seat's last activation is 1/2 x 1/2, and the output has 400 of it.
  EXPECT_THAT(NetCorrections(Game(weights.variant).position(), weights.net.value()),
              testing::Each(100));
  EXPECT_EQ(weights.net->width, 64);
  EXPECT_NE(weights.policy.value(), PolicyNet());
  EXPECT_EQ(ReadWeights(WriteWeights(weights)).value().at(0), weights);

  const auto error = [&](const char* old_text, const char* new_text) {
    return ReadWeights(absl::StrReplaceAll(text, {{old_text, new_text}})).status().ToString();
  };
  EXPECT_THAT(error("width 64", "width 48"), HasSubstr("one of the numbers 32, 64, 128"));
  EXPECT_THAT(error("width 64", ""), HasSubstr("'net biases' has 64 weights, not 32"));
  EXPECT_THAT(error("net outputs", "width 64\nnet outputs"), HasSubstr("once, before the net"));
  EXPECT_THAT(error(" 1024 ", " 2049 "), HasSubstr("within 2048 of 0"));
  EXPECT_THAT(error("policy outputs", "policy ears"),
              HasSubstr("policy has no such row of 'ears'"));
}

TEST(WeightsFile, OneWithoutAPolicyPlaysWithTheBuiltInOne) {
  const Weights weights = ReadWeights(VersionOneSample()).value().at(0);
  EXPECT_EQ(weights.PolicyOrBuiltIn(), BuiltInWeights(weights.variant).policy.value());
}

TEST(WeightsFile, OpensVersionTwoHoweverItIsSpaced) {
  const std::string text = WeightsSample("version-2.txt");
  const Weights weights = ReadWeights(text).value().at(0);
  // The knights put 1/4 into each first factor, beside a bias of 1/2: 3/4 x 1/2 x 1/2 x 400.
  const Game start(weights.variant);
  EXPECT_THAT(NetCorrections(start.position(), weights.net.value()), testing::Each(75));
  const std::string typed = absl::StrReplaceAll(
      text, {{"\n", " # note\r\n"}, {" ", "  "}, {"/", " / "}, {"knight", "Knight"}});
  EXPECT_EQ(ReadWeights(typed).value().at(0), weights);
}

TEST(WeightsFile, AnyChangedDigitOrLostLineOfVersionTwoIsRefused) {
  const std::string text = WeightsSample("version-2.txt");
  for (size_t at = 0; at < text.size(); at += 7) {
    if (text[at] < '0' || text[at] > '9') continue;
    std::string damaged = text;
    damaged[at] = text[at] == '1' ? '2' : '1';
    EXPECT_FALSE(ReadWeights(damaged).ok()) << at;
  }
  for (size_t at = 0; at < text.size(); at = text.find('\n', at) + 1) {
    const size_t size = text.find('\n', at) - at;
    EXPECT_EQ(ReadWeights(std::string(text).erase(at, size)).ok(), size == 0) << at;
  }
  const auto error = [&](const char* old_text, const char* new_text) {
    return ReadWeights(absl::StrReplaceAll(text, {{old_text, new_text}})).status().ToString();
  };
  EXPECT_THAT(error("outputs 400", "outputs 401"), HasSubstr("damaged or was edited"));
  EXPECT_THAT(error("outputs 400", "outputs 5000"), HasSubstr("'5000' in 'net outputs'"));
  EXPECT_THAT(error("outputs 400", "outputs"), HasSubstr("'net outputs' has 15 weights, not 16"));
  EXPECT_THAT(error("net outputs", "net ears"), HasSubstr("no such row of 'ears'"));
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
  EXPECT_THAT(ErrorWith("weights 1", "weights 5"),
              HasSubstr("line 1: the format's version is '5'"));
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
