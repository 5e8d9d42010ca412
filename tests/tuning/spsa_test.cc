#include "tuning/spsa/spsa.h"

#include <cmath>

#include "absl/strings/str_format.h"
#include "base/os/child_process.h"
#include "base/text.h"
#include "tests/tuning/fixtures.h"
#include "tuning/random.h"
#include "tuning/spsa/spsa_recipe.h"

namespace quatro {
namespace {

TEST(SpsaStateTest, ClimbsTowardsTheBestValuesThroughNoise) {
  SpsaState state("");
  TunableValues best = state.values();
  for (size_t i = 0; i < best.size(); ++i) {
    const auto& tunable = kTunables[i];
    best[i] += tunable.most - best[i] > best[i] - tunable.least ? tunable.step : -tunable.step;
  }
  const auto misfit = [&](const auto& value_of) {
    double sum = 0;
    for (size_t i = 0; i < best.size(); ++i) {
      sum += std::pow((value_of(i) - best[i]) / kTunables[i].step, 2);
    }
    return sum / best.size();
  };
  const SpsaSchedule schedule = {.rounds = 20'000, .rate = 0.002};
  std::mt19937_64 random = RandomStream(1, 0);
  for (int round = 0; round < schedule.rounds; ++round) {
    const Trial trial = state.Propose(schedule, round, random);
    const double edge = misfit([&](size_t i) { return trial.minus.*kTunables[i].member; }) -
                        misfit([&](size_t i) { return trial.plus.*kTunables[i].member; });
    state.Learn(trial, RandomFraction(random) < 1 / (1 + std::exp(-edge)) ? 2 : -2);
  }
  EXPECT_LT(misfit([&](size_t i) { return state.values()[i]; }), 0.2);  // It started at 1.
}

TEST(SpsaStateTest, MovesOnlyWhatIsNotHeldAndSavesItExactly) {
  SpsaState state("a recipe");
  SpsaSchedule schedule;
  schedule.held.set().reset(0);
  std::mt19937_64 random = RandomStream(1, 0);
  state.Learn(state.Propose(schedule, 0, random), 1);
  for (size_t i = 0; i < kTunables.size(); ++i)
    EXPECT_EQ(state.values()[i] == SpsaState("").values()[i], i != 0) << i;
  const SpsaState read = SpsaState::Read(state.Write()).value();
  EXPECT_EQ(read.values(), state.values());
  EXPECT_EQ(read.recipe(), "a recipe");
  EXPECT_EQ(read.rounds_played(), 1);
}

TEST(SpsaStateTest, NamesTheLineAtFault) {
  const std::string head = "quatro-spsa 1\nrecipe any\nplayed 3\n";
  const auto error = [](const std::string& text) {
    return ErrorOf(SpsaState::Read(text).status());
  };
  EXPECT_EQ(error(head + "end\n"), "");
  EXPECT_THAT(error(head), HasSubstr("line 4: the file stops short"));
  EXPECT_THAT(error("quatro-spsa 2\n"), HasSubstr("line 1: expected 'quatro-spsa 1'"));
  EXPECT_THAT(error(head + "luck\nend\n"), HasSubstr("line 4: expected a name and a number"));
  EXPECT_THAT(error(head + std::string(kTunables[0].name) + " 1e9\nend\n"),
              HasSubstr("line 4: expected a number from"));
}

TEST(SpsaStateTest, ReadsVersion1) {
  const auto state =
      SpsaState::Read(BytesOf(QUATRO_SOURCE_DIR "/tests/data/tuning/version-1.spsa"));
  ASSERT_EQ(ErrorOf(state.status()), "");
  EXPECT_EQ(state->rounds_played(), 4);
  EXPECT_NE(state->values(), SpsaState("").values());
}

using SpsaTest = TuningTest;

TEST_F(SpsaTest, GoesOnFromItsStateWhateverTheThreads) {
  const auto run = [&](const std::string& name, int threads, int64_t nodes = 100) {
    return ErrorOf(
        RunSpsa({.play = {.variant = Variant::k4pcTeams, .nodes = nodes, .threads = threads},
                 .path = PathOf(name),
                 .schedule = {.rounds = 4},
                 .batch = 2},
                console()));
  };
  ASSERT_EQ(run("one", 1), "");
  ASSERT_EQ(run("two", 2), "");
  const std::string finished = BytesOf(PathOf("one"));
  EXPECT_THAT(finished, HasSubstr("played 4\n"));
  EXPECT_EQ(BytesOf(PathOf("two")), finished);
  EXPECT_THAT(out(), HasSubstr(kTunables[0].name));

  EXPECT_THAT(run("one", 1, 200), HasSubstr("is of another run"));
  EXPECT_EQ(run("one", 1), "");
  EXPECT_EQ(BytesOf(PathOf("one")), finished);
}

TEST_F(SpsaTest, GoesOnFromAStateOfOtherWeightsAndSaysWhatChanged) {
  const std::string sample = BytesOf(QUATRO_SOURCE_DIR "/tests/data/tuning/version-1.spsa");
  const SpsaState before = SpsaState::Read(sample).value();
  SpsaSettings settings = {.play = {.variant = Variant::k4pcTeams, .nodes = 200},
                           .path = Save("state", sample),
                           .schedule = {.rounds = 4}};
  for (size_t i = 0; i < kTunables.size(); ++i) {
    settings.schedule.held[i] =
        std::ranges::count(SplitWords(before.recipe()), kTunables[i].name) == 0;
  }
  ASSERT_EQ(ErrorOf(RunSpsa(settings, console())), "");
  EXPECT_EQ(BytesOf(settings.path), sample);
  for (const char* change : {"has 4 rounds with weights df97ce8b, and goes on with",
                             "no parameter 'null_move_depth'", "\nexploration is new"}) {
    EXPECT_THAT(out(), HasSubstr(change));
  }
  settings.schedule.rounds = 5;
  ASSERT_EQ(ErrorOf(RunSpsa(settings, console())), "");
  const SpsaState after = SpsaState::Read(BytesOf(settings.path)).value();
  EXPECT_EQ(after.rounds_played(), 5);
  EXPECT_THAT(after.adjustments(), testing::IsEmpty());
  for (size_t i = 0; i < kTunables.size(); ++i) {
    EXPECT_NEAR(after.values()[i], before.values()[i], settings.schedule.held[i] ? 0 : 2);
  }
}

TEST(SpsaRecipeTest, LooksPastTheOrderOfParametersAndThoseThatAreGone) {
  const std::string now = "seed 1, weights 0a, only aspiration_window exploration";
  EXPECT_TRUE(IsSameSpsaRun("seed 1, weights 0b, only exploration luck aspiration_window", now));
  EXPECT_TRUE(IsSameSpsaRun("seed 1, weights 0a, only luck", now));
  EXPECT_FALSE(IsSameSpsaRun("seed 1, weights 0a, only exploration", now));
  EXPECT_FALSE(IsSameSpsaRun("seed 1, weights 0a", now));
  EXPECT_FALSE(IsSameSpsaRun("seed 2, weights 0a, only aspiration_window exploration", now));
}

TEST(SpsaStateTest, MovesAValueIntoARangeThatHasShrunk) {
  const Tunable& first = kTunables[0];
  const auto state = SpsaState::Read(absl::StrFormat(
      "quatro-spsa 1\nrecipe any\nplayed 4\n%s %d\nend\n", first.name, first.most + 1));
  EXPECT_EQ(state.value().values()[0], first.most);
  EXPECT_THAT(state->adjustments().front(), HasSubstr("outside its range"));
}

TEST_F(SpsaTest, KeepsItsHouseRules) {
  SpsaSettings settings = {.play = {.house_rules = {.mate = MateRule::kOnTurn}},
                           .path = PathOf("state"),
                           .schedule = {.rounds = 0}};
  ASSERT_EQ(ErrorOf(RunSpsa(settings, console())), "");
  settings.play.house_rules = {};
  EXPECT_THAT(ErrorOf(RunSpsa(settings, console())), HasSubstr("house rules mate=on-turn"));
}

TEST_F(SpsaTest, OnlyOneRunUsesAStateByAnyName) {
  const auto running = ChildProcess::Start({QUATRO_BIN_DIR "/quatro-tune",
                                            {"spsa", "--threads=1", "--state", PathOf("state")}})
                           .value();
  while (BytesOf(PathOf("state")).empty()) {
    ASSERT_FALSE(running->Wait(DeadlineIn(std::chrono::milliseconds(5))));
  }
  std::filesystem::create_symlink("state", PathOf("link"));
  for (const char* name : {"state", "link"}) {
    EXPECT_THAT(ErrorOf(RunSpsa({.path = PathOf(name), .schedule = {.rounds = 1}}, console())),
                HasSubstr("in use by another run"));
  }
}

}  // namespace
}  // namespace quatro
