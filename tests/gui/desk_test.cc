#include "gui/core/desk.h"

#include "absl/strings/str_replace.h"
#include "base/decode.h"
#include "records/writer.h"
#include "tests/play/fixtures.h"

namespace quatro::gui {
namespace {

using testing::HasSubstr;

class DeskTest : public MatchFixture {
 protected:
  Desk OpenDesk(std::vector<std::string> engines = {"Quatro"}) const {
    return {Store::Open(Path("")).value(), std::move(engines)};
  }
};

TEST_F(DeskTest, OpensTheFirstVersionOfTheSavedGame) {
  std::filesystem::copy(QUATRO_SOURCE_DIR "/tests/data/board/game-1.json", Path("game.json"));
  const Desk desk = OpenDesk({"Other", "Quatro"});
  const TableState& state = desk.table().state();
  EXPECT_EQ(desk.notice(), "");
  EXPECT_EQ(state.record.move(state.cursor).ToString(), "b10b9");
  EXPECT_EQ(state.seating.occupants[0].engine, std::nullopt);
  EXPECT_EQ(state.seating.occupants[3].engine, 1) << "an engine is found again by its name";
  EXPECT_EQ(state.seating.occupants[3].level, 7);
  EXPECT_EQ(state.clocks.Now().Read(1)->remaining, Milliseconds(58'500));
  EXPECT_TRUE(state.paused) << "a clock does not run before its player is back";
}

TEST_F(DeskTest, KeepsAnUnreadableSavedGame) {
  for (const char* text : {"{\"version\": 1, \"pgn\"", "{\"version\": 2}"}) {
    Write("game.json", text);
    Desk desk = OpenDesk();
    desk.Save();
    EXPECT_THAT(desk.notice(), HasSubstr("It is kept as"));
  }
  EXPECT_EQ(Read("game.json.unreadable-2"), "{\"version\": 2}");
}

TEST_F(DeskTest, KeepsAFilesGamesAndThePlaceInThemAcrossARestart) {
  {
    Desk desk = OpenDesk();
    const std::string games = "[White \"A\"]\n1. a5a6 *\n\n[White \"B\"]\n1. b5b6 (1. c5c6) *\n";
    ASSERT_TRUE(desk.Open("cup.pgn", games, Variant::kQuatrochess).ok());
    ASSERT_TRUE(desk.Choose(1).ok());
    ASSERT_TRUE(desk.table().Enter("c5c6").ok());
    desk.Save();
  }
  const Desk desk = OpenDesk();
  EXPECT_EQ(desk.library().games.size(), 2);
  EXPECT_EQ(desk.library().chosen, 1);
  EXPECT_EQ(desk.table().record().move(desk.table().state().cursor).ToString(), "c5c6");
}

TEST_F(DeskTest, ListsABadGameWithItsFault) {
  Desk desk = OpenDesk();
  ASSERT_TRUE(desk.Open("", "1. a5a9 *\n1. b5b6 {Why?} *", Variant::kQuatrochessTeams).ok());
  EXPECT_EQ(desk.library().chosen, 1);
  EXPECT_EQ(desk.table().record().variant(), Variant::kQuatrochessTeams);
  EXPECT_EQ(desk.table().record().notes(1).comment, "Why?");
  EXPECT_THAT(desk.Choose(0).ToString(), HasSubstr("game 1, line 1, move 1 of White: 'a5a9'"));
}

TEST_F(DeskTest, RefusesASavedGameWithANumberThatDoesNotFit) {
  const std::string sample =
      ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/board/game-1.json").value();
  const std::vector<std::pair<std::string, std::string>> changes = {
      {"1798169400000", "9223372036854775807"},
      {"61000", "1e30"},
      {"[0, 1]", "[0, 0.5]"},
      {"\"chosen\": null", "\"chosen\": 4294967296"},
      {"\"version\": 1", "\"version\": 1e30"}};
  for (const auto& [number, other] : changes) {
    const std::string text = absl::StrReplaceAll(sample, {{number, other}});
    Write("game.json", text);
    EXPECT_THAT(OpenDesk().notice(), HasSubstr("must be a whole number")) << number;
  }
}

TEST_F(DeskTest, RefusesASavedGameThatNestsTooDeep) {
  Write("game.json", std::string(1000, '['));
  EXPECT_THAT(OpenDesk().notice(), HasSubstr("at most 32 deep"));
}

TEST_F(DeskTest, ReplacesAGameOnlyOnceItIsKept) {
  Desk desk = OpenDesk();
  ASSERT_TRUE(desk.table().Enter("a5a6").ok());
  const std::string pgn = WritePgn(desk.table().record());
  EXPECT_FALSE(desk.Open("", "nonsense", Variant::kQuatrochess).ok());
  std::filesystem::create_directory(Path("earlier.pgn"));
  EXPECT_THAT(desk.NewGame(Variant::k4pcTeams, {}).ToString(), HasSubstr("would be lost"));
  std::filesystem::remove(Path("earlier.pgn"));
  EXPECT_TRUE(desk.NewGame(Variant::k4pcTeams, {}).ok());
  EXPECT_TRUE(desk.NewGame(Variant::k4pcTeams, {}).ok());
  EXPECT_EQ(Read("earlier.pgn"), pgn);
}

}  // namespace
}  // namespace quatro::gui
