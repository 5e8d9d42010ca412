#include "play/match/flags/flags.h"

#include <thread>

#include "base/text.h"
#include "tests/play/fixtures.h"

namespace quatro {
namespace {

Args WordsOf(std::string_view line) {
  const std::vector<std::string_view> words = SplitWords(line);
  return {words.begin(), words.end()};
}

TEST(FlagsTest, ReadsAFastchessCommand) {
  const MatchSettings settings =
      ParseMatchFlags(
          Args{"-engine", "cmd=a", "args=-x 'two words'", "option.Skill Level=3", "st=0.02"} +
          WordsOf("-engine cmd=b dir=d option.Hash=1 -each tc=10+0.1 option.Hash=16 proto=uci "
                  "-repeat -recover -games 2 -sprt elo0=-5 elo1=5 beta=0.1 -pgnout file=x.pgn "
                  "-openings file=b.pgn format=pgn order=random --concurrency 3 -log l"))
          .value()
          .settings;
  const Entrant& first = settings.entrants[0];
  const Entrant& second = settings.entrants[1];
  EXPECT_EQ(first.config.command.args, (Args{"-x", "two words"}));
  EXPECT_THAT(first.config.options, testing::ElementsAre(testing::FieldsAre("Skill Level", "3"),
                                                         testing::FieldsAre("Hash", "16")));
  EXPECT_THAT(second.config.options, testing::ElementsAre(testing::FieldsAre("Hash", "1")));
  EXPECT_EQ(first.allowance.move_time, Milliseconds(20));
  EXPECT_FALSE(first.allowance.time_control);
  EXPECT_EQ(second.allowance.time_control->ToString(), "10+0.1");
  EXPECT_EQ(second.allowance.margin, Milliseconds(0));
  EXPECT_THAT(*settings.sprt, testing::FieldsAre(-5, 5, 0.05, 0.1, SprtModel::kLogistic));
  EXPECT_FALSE(settings.rounds);
  EXPECT_TRUE(settings.openings.shuffled);
  EXPECT_EQ(settings.concurrency, 3);
  EXPECT_EQ(settings.pgn_path, "x.pgn");
  EXPECT_EQ(settings.log_path, "l");
}

MatchCommand PairWith(std::string_view flags) {
  return ParseMatchFlags(WordsOf("-engine cmd=a -engine cmd=b -each nodes=1") + WordsOf(flags))
      .value();
}

TEST(FlagsTest, DoesWhatOtherRunnersFlagsAsk) {
  const MatchCommand command = PairWith(
      "-each restart=on arg=-x arg=-x tc=10s+0.1s plies=3 -engine cmd=c arg=y arg= -wait 20 -debug "
      "-pgnout x min fi -tournament round-robin -event My Test -site The Lab -maxmoves 0 "
      "-openings book=level policy=round -log file=l engine=true engine=true -games 18");
  const MatchSettings& settings = command.settings;
  const Entrant& first = settings.entrants[0];
  EXPECT_TRUE(first.restarts);
  EXPECT_EQ(first.config.command.args, (Args{"-x", "-x"}));
  EXPECT_EQ(settings.entrants[2].config.command.args, (Args{"y", ""}));
  EXPECT_EQ(first.allowance.time_control->ToString(), "10+0.1");
  EXPECT_EQ(first.allowance.depth, 3);
  EXPECT_EQ(settings.wait, Milliseconds(20));
  EXPECT_TRUE(settings.shows_talk && settings.pgn_is_bare);
  EXPECT_EQ(settings.openings.installed_book, "level");
  EXPECT_EQ(settings.pgn_path + settings.log_path, "xl");
  EXPECT_EQ(settings.event + ", " + settings.site, "My Test, The Lab");
  EXPECT_FALSE(settings.adjudication.max_rounds);
  EXPECT_THAT(command.warnings,
              testing::ElementsAre("-each 'arg=-x' does not override an engine's own value"));

  const MatchCommand other = PairWith("-each tc=infinite -sprt elo0=0 elo1=5 model=normalized");
  EXPECT_FALSE(other.settings.entrants[0].allowance.time_control);
  EXPECT_EQ(other.settings.sprt->model, SprtModel::kNormalized);
  EXPECT_THAT(other.warnings, testing::IsEmpty());
}

TEST(FlagsTest, GamesSetsTheLengthUnlessRoundsDoes) {
  const std::vector<std::pair<const char*, int>> cases = {
      {"-games 100 -variant 4pc-teams", 50},
      {"-games 100", 17},
      {"-games 100 -tournament gauntlet -engine cmd=c", 25},
      {"-games 100 -engine cmd=c -engine cmd=d -engine cmd=e", 3},
      {"-games 100 -shard 1/2 -journal j", 17},
      {"-games 2 -variant 4pc-teams", 2},
      {"-games 2 -variant 4pc-teams -rounds 7", 7}};
  for (const auto& [flags, rounds] : cases) {
    EXPECT_EQ(PairWith(flags).settings.rounds, rounds) << flags;
    EXPECT_THAT(PairWith(flags).warnings, testing::IsEmpty()) << flags;
  }
}

TEST(FlagsTest, TakesTheRarerFormsOfFastchess) {
  const int threads = static_cast<int>(std::thread::hardware_concurrency());
  EXPECT_EQ(PairWith("-concurrency 0").settings.concurrency, threads);
  EXPECT_EQ(PairWith("-concurrency -1").settings.concurrency, std::max(1, threads - 1));
  EXPECT_EQ(PairWith("-concurrency -1024").settings.concurrency, 1);
  EXPECT_EQ(PairWith("-srand 18446744073709551615").settings.seed, UINT64_MAX);
  EXPECT_EQ(PairWith("-draw movenumber=40 movecount=8").settings.adjudication.draw->score, 0);
  EXPECT_EQ(PairWith("-v").task, MatchCommand::Task::kVersion);
  for (const char* flags : {"-each tc=inf/10+0.1", "-each tc=infinite/10+0.1"}) {
    EXPECT_EQ(PairWith(flags).settings.entrants[0].allowance.time_control->ToString(), "10+0.1");
  }
}

TEST(FlagsTest, QuickGivesDefaultsThatOtherFlagsOverride) {
  const MatchSettings quick = ParseMatchFlags(WordsOf("-quick cmd=a cmd=b book=x.epd"))->settings;
  EXPECT_EQ(quick.entrants.at(1).config.command.program, "b");
  EXPECT_EQ(quick.entrants[1].allowance.time_control->ToString(), "10+0.1");
  EXPECT_TRUE(quick.openings.shuffled && quick.openings.file == "x.epd");
  EXPECT_EQ(quick.rounds, 25'000);
  EXPECT_THAT(*quick.adjudication.draw, testing::FieldsAre(30, 8, 8));
  const MatchSettings own =
      ParseMatchFlags(WordsOf("-rounds 3 -quick cmd=a cmd=b -each nodes=5"))->settings;
  EXPECT_EQ(own.rounds, 3);
  EXPECT_TRUE(ParseMatchFlags(WordsOf("-quick cmd=a cmd=b -variant 4pc-ffa")).ok());
  EXPECT_FALSE(own.entrants[0].allowance.time_control);
}

TEST(FlagsTest, AnEngineUnderComplianceKeepsItsOwnFlags) {
  const auto engine_args = [](std::string_view line) {
    const MatchSettings settings = ParseMatchFlags(WordsOf(line)).value().settings;
    EXPECT_EQ(settings.variant, Variant::k4pcTeams) << line;
    return settings.entrants.at(0).config.command.args;
  };
  EXPECT_EQ(engine_args("--compliance sh -e wrap.sh -variant 4pc-teams"), WordsOf("-e wrap.sh"));
  EXPECT_EQ(engine_args("-variant 4pc-teams --compliance e -h --log x"), WordsOf("-h --log x"));
  EXPECT_EQ(engine_args("-variant 4pc-teams --compliance e -- -variant x"), WordsOf("-variant x"));
}

TEST(FlagsTest, SaysOnceWhatItIgnoresOrTakesOtherwise) {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"-pgnout file=x notation=san", "-pgnout 'notation=san' is ignored"},
      {"-pgnout file=x notation=lan nodes=true nps=false", "'nodes=true' is ignored"},
      {"-log file=l level=warn", "-log 'level=warn' is ignored"},
      {"-log level=warn", "'level=warn' is ignored"},
      {"-report penta=true", "-report is ignored"},
      {"-output format=cutechess", "-output is ignored"},
      {"-strict", "-strict is ignored"},
      {"-use-affinity 0-3", "-use-affinity is ignored"},
      {"-openings policy=encounter", "'policy=encounter' is ignored"},
      {"-each ponder", "-each 'ponder' is ignored"},
      {"-games 100 -rounds 3", "-games 100 is ignored: a pair of engines meets in 6 games"},
      {"-check-mate-pvs", "-check-mate-pvs is ignored"},
      {"-pgnout", "names no file, so the records go to quatro_2"},
      {"-pgnout min=true", "names no file, so the records go to quatro_2"},
      {"-log engine=true", "names no file, so nothing is logged"},
      {"-sprt elo0=0 elo1=5", "logistic Elo"},
      {"-engine cmd=c nodes=2 -engine cmd=d nodes=3", "-each 'nodes=1' does not override"},
      {"-engine cmd=c st=1 -each tc=9", "-each 'tc=9' does not override"}};
  for (const auto& [flags, warning] : cases) {
    EXPECT_THAT(PairWith(flags).warnings, testing::ElementsAre(testing::HasSubstr(warning)));
  }
}

TEST(FlagsTest, AnErrorNamesTheCause) {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"-round 3", "unknown flag '-round'"},
      {"-rounds", "-rounds: needs a value"},
      {"-rounds 0", "-rounds: '0' is not a whole number from 1"},
      {"-rounds 2 3", "-rounds: unexpected '3'"},
      {"-concurrency all", "'all' is not a whole number"},
      {"-srand -1", "'-1' is not a whole number from 0"},
      {"-srand 18446744073709551616", "is not a whole number from 0"},
      {"-quick tc=1", "-quick: unexpected 'tc=1'"},
      {"-variant chess", "quatrochess-teams"},
      {"-tournament swiss", "'swiss' is not roundrobin or gauntlet"},
      {"-each tc=fast", "-each tc: 'fast' is not a time control"},
      {"-each st=0,5", "'0,5' is not a number of seconds"},
      {"-each st=1 tc=1", "give tc= or st="},
      {"-each nodes=2", "nodes: given twice"},
      {"-each node=2", "unexpected 'node=2'; it takes name="},
      {"-each args='x", "a quote is not closed"},
      {"-each option.UCI_Variant=4pc-teams", "use -variant"},
      {"-variant 4pc-ffa -draw score=5", "-draw is not for 4pc-ffa"},
      {"-resign score=500 -variant 4pc-ffa", "-resign is not for 4pc-ffa"},
      {"-each dialect=titan", "only for -variant 4pc-teams"},
      {"-engine name=c", "-engine: needs cmd="},
      {"-sprt elo0=5 elo1=0", "above elo0"},
      {"-sprt elo0=0 elo1=5 alpha=2", "-sprt alpha: '2' is not a number between"},
      {"-sprt elo0=0 elo1=5 -engine cmd=c", "exactly two engines"},
      {"-resign movecount=3", "needs score="},
      {"-openings order=random", "needs file="},
      {"-journal x -shard 0/4", "-shard: '0/4': the shards go from 1/4 to 4/4"},
      {"-shard 1/4", "-shard needs -journal"},
      {"-journal x -shard 1/4 -sprt elo0=0 elo1=5", "-shard with -sprt needs -rounds"},
      {"-ratings x", "but not '-engine'"},
      {"-openings file=x book=level", "give file= or book="},
      {"-openings book=wild", "'wild' is not level or sharp"},
      {"-house-rules mate=never", "-house-rules: "},
      {"-house-rules mate=on-turn -variant 4pc-teams", "-house-rules: "},
      {"-each option.HouseRules=x", "use -house-rules"},
      {"-pgnout x mini", "unexpected 'mini'"},
      {"-journal x -html x", "-journal and -html both name"},
      {"-merge x", "but not '-engine'"},
      {"-journal x -pgnout ./x", "-journal and -pgnout both name"}};
  for (const auto& [flags, cause] : cases) {
    const Args args = WordsOf("-engine cmd=a -engine cmd=b -each nodes=1") + WordsOf(flags);
    EXPECT_THAT(ParseMatchFlags(args).status().ToString(), testing::HasSubstr(cause));
  }
  EXPECT_THAT(ParseMatchFlags(WordsOf("-engine cmd=a -engine cmd=b")).status().ToString(),
              testing::HasSubstr("a has no limit"));
  EXPECT_THAT(ParseMatchFlags({}).status().ToString(), testing::HasSubstr("two engines or more"));
}

}  // namespace
}  // namespace quatro
