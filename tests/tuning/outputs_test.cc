// No output of quatro-tune may take the place of another kind of file.

#include "tests/tuning/fixtures.h"
#include "tests/tuning/made_games.h"
#include "tuning/games/opening_book.h"
#include "tuning/spsa/spsa.h"
#include "tuning/train/train.h"
#include "tuning/worth/worth_study.h"

namespace quatro {
namespace {

std::string SampleBytes(const std::string& name) {
  return BytesOf(QUATRO_SOURCE_DIR "/tests/data/" + name);
}

class TuneOutputsTest : public TuningTest {
 protected:
  TuneOutputsTest() {
    Dice dice(1);
    std::string bytes = EncodeHead({Variant::k4pcTeams, "by lot"});
    for (int i = 0; i < 20; ++i) {
      bytes += EncodeGame(GameMadeWith(BuiltInWeights(Variant::k4pcTeams), 16, 6, dice));
    }
    Save("games", bytes);
  }

  std::string Trained(const std::string& weights, const std::string& report,
                      const std::string& start = "") {
    TrainSettings settings = {{PathOf("games")}, start, weights, report};
    settings.sampling.held_out = 0.5;
    settings.schedule.epochs = 1;
    return ErrorOf(Train(settings, console()));
  }
  std::string Pictured(const std::string& path) {
    return ErrorOf(EstimatePieceValues({{PathOf("games")}, "", path}, console()));
  }
  std::string Booked(const std::string& path) {
    return ErrorOf(
        MakeBook({.play = play, .path = path, .openings = 1, .margin = 10'000}, console()));
  }
  std::string Tuned(const std::string& path) {
    return ErrorOf(RunSpsa({.play = play, .path = path, .schedule = {.rounds = 0}}, console()));
  }

  const SelfPlaySettings play = {.variant = Variant::k4pcTeams, .nodes = 30};
};

TEST_F(TuneOutputsTest, EachLeavesOtherKindsOfFileAloneAndDoesNoWork) {
  for (const std::string& bytes :
       {BytesOf(PathOf("games")), SampleBytes("journal-1.jsonl"), SampleBytes("lost-queens.pgn"),
        SampleBytes("crowd-slow.qfen"), std::string("<!DOCTYPE html>\n<title>Mine</title>\n")}) {
    const std::string path = Save("net.checkpoint", bytes);
    for (const std::string& error :
         {Trained(path, PathOf("report")), Trained(PathOf("other"), path),
          Trained(PathOf("net"), PathOf("report")), Pictured(path), Booked(path), Tuned(path)}) {
      EXPECT_THAT(error, HasSubstr(path));
    }
    EXPECT_EQ(BytesOf(path), bytes);
  }
  EXPECT_EQ(out() + log(), "");
}

TEST_F(TuneOutputsTest, EachReplacesAnEmptyFileAndThenItsOwn) {
  for (const char* name : {"net", "net.checkpoint", "report", "picture", "book", "state"}) {
    Save(name, "");
  }
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(Trained(PathOf("net"), PathOf("report"), run == 0 ? "" : PathOf("net")), "");
    EXPECT_EQ(Pictured(PathOf("picture")), "");
    EXPECT_EQ(Booked(PathOf("book")), "");
    EXPECT_EQ(Tuned(PathOf("state")), "");
  }
  EXPECT_THAT(Trained(PathOf("report"), PathOf("net")), HasSubstr("is not a weights file"));
  EXPECT_THAT(Booked(PathOf("state")), HasSubstr("is not a book"));
}

TEST_F(TuneOutputsTest, NoOutputIsAnInputOrAnotherOutput) {
  EXPECT_THAT(Pictured(PathOf("games")), HasSubstr("is named twice"));
  EXPECT_THAT(Trained(PathOf("./games"), PathOf("report")), HasSubstr("is named twice"));
  EXPECT_THAT(Trained(PathOf("net"), PathOf("net")), HasSubstr("is named twice"));
}

TEST_F(TuneOutputsTest, TrainingKeepsACheckpointThatItStartsFrom) {
  const std::string path = Save("net.checkpoint", SampleBytes("tuning/version-1.checkpoint"));
  EXPECT_THAT(Trained(PathOf("net"), PathOf("report"), path), HasSubstr("is named twice"));
  EXPECT_THAT(Trained(path, PathOf("report")), HasSubstr("is not a weights file"));
  EXPECT_THAT(Trained(PathOf("new"), PathOf("new.checkpoint")), HasSubstr("is named twice"));
}

TEST_F(TuneOutputsTest, WeightsCanGoToADeviceButAStateCannot) {
  EXPECT_THAT(Tuned("/dev/zero"), HasSubstr("cannot read /dev/zero"));
  EXPECT_EQ(Trained("/dev/null", "/dev/null"), "");
  EXPECT_FALSE(std::filesystem::exists("/dev/null.checkpoint.lock"));
}

}  // namespace
}  // namespace quatro
