#include "tuning/command_line.h"

#include "base/text.h"
#include "tests/tuning/fixtures.h"

namespace quatro {
namespace {

absl::StatusOr<TuneCommand> Parsed(std::string_view line) {
  const std::vector<std::string_view> words = SplitWords(line);
  return ParseTuneCommand(std::vector<std::string>(words.begin(), words.end()));
}

TEST(TuneCommandTest, ReadsFlagsInBothSpellings) {
  const auto generate = std::get<GenerateSettings>(
      Parsed("generate --out=a --games 7 --variant quatrochess-teams --swap Knight:camel").value());
  EXPECT_EQ(generate.path, "a");
  EXPECT_EQ(generate.games, 7);
  EXPECT_EQ(generate.play.variant, Variant::kQuatrochessTeams);
  EXPECT_EQ(generate.swap.value().to, kCamel);

  const auto fit = std::get<TrainSettings>(Parsed("fit a --lambda 1 b --out w.txt").value());
  EXPECT_THAT(fit.game_paths, testing::ElementsAre("a", "b"));
  EXPECT_EQ(fit.sampling.lambda, 1);
  EXPECT_FALSE(fit.with_net);
  EXPECT_EQ(fit.report_path, "w.html");
  EXPECT_TRUE(std::holds_alternative<ShowHelp>(Parsed("fit --help").value()));
}

TEST(TuneCommandTest, NamesWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "expected generate, merge, fit, train, worth, spsa or book"},
      {"learn", "not 'learn'"},
      {"train a --out w --epochs 0", "--epochs: '0'"},
      {"worth a a", "a is named twice"},
      {"generate", "--out: this flag is needed"},
      {"generate --out", "--out needs a value"},
      {"generate --out a --weights=", "--weights: the value is empty"},
      {"generate --out a --game 3", "there is no option '--game'"},
      {"generate --out a --games 0", "--games: '0' is not a whole number"},
      {"generate --out a b", "expected a flag, not 'b'"},
      {"generate --out a --variant 4pc-teams --swap knight:camel", "--swap: 'knight:camel'"},
      {"generate --out a --swap knight:king", "--swap: 'knight:king'"},
      {"generate --out a --shard 0/4", "--shard: '0/4': the shards go from 1/4 to 4/4"},
      {"generate --out a --house-rules mate=never", "--house-rules: "},
      {"spsa --state s --house-rules mate=on-turn --variant 4pc-teams", "4pc-teams"},
      {"generate --out a --starts b --endings 1", "--starts: it does not go with"},
      {"generate --out a --random-plies 2", "--random-plies: it needs --starts"},
      {"book --out a --plies 0", "--plies: '0'"},
      {"merge --out a", "needs the files of the shards"},
      {"merge a --out b --nodes 5", "there is no option '--nodes'"},
      {"merge . --out ./", "--out: ./ is among the shards"},
      {"spsa --state s --only luck", "--only: the search has no parameter 'luck'"},
      {"spsa --state s --only null_move_depth", "the search has no parameter"},
      {"fit --out w", "needs a file of games"},
      {"fit a --out w --lambda nan", "--lambda: 'nan' is not a number from 0 to 1"},
      {"fit a --out w --new-net", "--new-net: linear weights have no net"},
      {"fit a ./a --out w", "./a is named twice"},
      {"train a --out /dev/null", "--report: this flag is needed"},
  };
  for (const auto& [line, error] : cases) {
    EXPECT_THAT(ErrorOf(Parsed(line).status()), HasSubstr(error)) << line;
  }
}

}  // namespace
}  // namespace quatro
