#include "base/flags.h"

#include "gmock/gmock.h"

namespace quatro {
namespace {

class FlagsTest : public testing::Test {
 protected:
  absl::StatusOr<Arguments> Apply(const std::vector<std::string>& words) const {
    return ApplyFlags(flags, words, /*most_files=*/2);
  }

  int count = 5;
  double part = 0.5;
  std::string name;
  bool quiet = false;
  const std::vector<Flag> flags = {
      NumberFlag("--count N", "how many", -9, 9, count), RealFlag("--part P", "of it", 0, 1, part),
      TextFlag("--name TEXT", "one\ntwo", name), SwitchFlag("--quiet", "hush", quiet)};
};

TEST_F(FlagsTest, TakesBothSpellingsAndLeavesTextWhole) {
  EXPECT_THAT(Apply({"--count=1", "--quiet", "a,b", "--count", "-2", "--name=x=1, é", "-"})->files,
              testing::ElementsAre("a,b", "-"));
  EXPECT_EQ(count, -2);
  EXPECT_EQ(name, "x=1, é");
  EXPECT_TRUE(quiet);
  EXPECT_TRUE(Apply({"--count=x", "-h"})->help);
  EXPECT_TRUE(Apply({"--version"})->version);
}

TEST_F(FlagsTest, NamesWhatIsWrong) {
  const auto error = [&](const std::vector<std::string>& words) {
    return std::string(Apply(words).status().message());
  };
  EXPECT_EQ(error({"--count=10"}), "--count: '10' is not a whole number from -9 to 9");
  EXPECT_EQ(error({"--part", "nan"}), "--part: 'nan' is not a number from 0 to 1");
  EXPECT_EQ(error({"--count"}), "--count needs a value");
  EXPECT_EQ(error({"--quiet=1"}), "--quiet: it takes no value");
  EXPECT_EQ(error({"--coun=1"}), "there is no option '--coun=1'; try --help");
  EXPECT_EQ(error({"-depth", "1"}), "there is no option '-depth'; try --help");
  EXPECT_EQ(error({"a", "b", "c"}), "expected a flag, not 'c'");
}

TEST_F(FlagsTest, TheHelpGivesTheDefaults) {
  EXPECT_EQ(FlagsHelp(flags),
            "  --count N        how many (5)\n"
            "  --part P         of it (0.5)\n"
            "  --name TEXT      one\n"
            "                   two\n"
            "  --quiet          hush\n");
}

}  // namespace
}  // namespace quatro
