#include "gui/core/workspace.h"

#include "absl/strings/str_replace.h"
#include "base/decode.h"
#include "gui/core/seating_json.h"
#include "gui/native/folder_store.h"
#include "tests/play/fixtures.h"

namespace quatro::gui {
namespace {

using testing::HasSubstr;

class WorkspaceTest : public MatchFixture {
 protected:
  Workspace OpenWorkspace(std::vector<std::string> engines = {"Quatro"}) const {
    return {OpenFolder(Path("")).value().store, std::move(engines)};
  }
};

TEST_F(WorkspaceTest, OpensTheFirstVersionOfTheSavedGame) {
  std::filesystem::copy(QUATRO_SOURCE_DIR "/tests/data/board/game-1.json", Path("game.json"));
  const Workspace workspace = OpenWorkspace({"Other", "Quatro"});
  const CurrentGameState& state = workspace.current().state();
  EXPECT_EQ(workspace.notice(), "");
  EXPECT_EQ(state.record.move(state.cursor).ToString(), "b10b9");
  EXPECT_EQ(state.seating.occupants[0].engine, std::nullopt);
  EXPECT_EQ(state.seating.occupants[3].engine, 1) << "an engine is found again by its name";
  EXPECT_EQ(state.seating.occupants[3].level, 7);
  EXPECT_EQ(state.clocks.Now().Read(1)->remaining, Milliseconds(58'500));
  EXPECT_TRUE(state.paused) << "a clock does not run before its player is back";
}

TEST_F(WorkspaceTest, OpensAFileThatIsNotUtf8AndSaysWhereItIsNot) {
  Workspace workspace = OpenWorkspace();
  ASSERT_TRUE(
      workspace.Open("a.pgn", "[White \"Ren\xE9\"]\n\n1. a5a6 *\n", Variant::kQuatrochess, {})
          .ok());
  EXPECT_EQ(workspace.current().record().MainLine().size(), 1);
  EXPECT_THAT(workspace.notice(), HasSubstr("line 1: bytes that are not UTF-8"));
}

TEST_F(WorkspaceTest, OpensTheSecondVersionOfTheSavedGame) {
  std::filesystem::copy(QUATRO_SOURCE_DIR "/tests/data/board/game-2.json", Path("game.json"));
  Write("opened.txt", "1. a5a6 *\n1. b5b6 *\n");
  Write("opened-2.pgn", "1. b5b6 (1. c5c6) *\n");
  const Workspace workspace = OpenWorkspace();
  EXPECT_EQ(workspace.notice(), "");
  EXPECT_EQ(workspace.current().record().start().house_rules().ToString(), "mate=on-turn");
  EXPECT_EQ(workspace.current().state().clocks.unfinished(1), Milliseconds(1500));
  EXPECT_FALSE(workspace.analysis().on);
  EXPECT_EQ(workspace.analysis().engine, 0);
  EXPECT_EQ(workspace.analysis().line_count, 5);
  EXPECT_THAT(workspace.list().at(1).pgn, HasSubstr("(1. c5-c6)"));
  EXPECT_EQ(workspace.current().state().seating.occupants[3].aggression, 50);
}

TEST_F(WorkspaceTest, OpensTheThirdVersionOfTheSavedGame) {
  const std::string samples = QUATRO_SOURCE_DIR "/tests/data/board/";
  std::filesystem::copy(samples + "game-3.json", Path("game.json"));
  std::filesystem::copy(samples + "opened-1.menu", Path("opened.menu"));
  Write("opened.txt", "1. a5a6 *\n1. b5b6 *\n");
  Write("changed-2f66d0635a8bc1d0.pgn", "1. b5b6 (1. c5c6) *\n");
  Workspace workspace = OpenWorkspace();
  const CurrentGameState& state = workspace.current().state();
  EXPECT_EQ(workspace.notice(), "");
  EXPECT_TRUE(state.agreed);
  EXPECT_EQ(state.seating.occupants[3].aggression, 85);
  ASSERT_TRUE(workspace.Choose(workspace.list().last).ok());
  EXPECT_EQ(state.record.move(state.cursor).ToString(), "c5c6");
  ASSERT_TRUE(workspace.Choose(0).ok());
  EXPECT_EQ(WriteMenu(workspace.list().games), ReadTextFile(samples + "opened-1.menu").value())
      << "a game's key never changes";
}

TEST_F(WorkspaceTest, ChangesOutlastAnotherFileARestartAndANewOrder) {
  const auto open = [&](Workspace& workspace, std::string_view games) {
    ASSERT_TRUE(workspace.Open("", games, Variant::kQuatrochess).ok());
  };
  {
    Workspace workspace = OpenWorkspace();
    open(workspace, "1. a5a6 *\n1. b5b6 *\n1. a5a6 *\n");
    ASSERT_TRUE(workspace.current().Enter("c5c6").ok());
    open(workspace, "1. d5d6 *\n1. d5d7 *\n");
    ASSERT_TRUE(workspace.current().Enter("e1f1").ok());
    open(workspace, "1. a5a6 *\n1. b5b6 *\n1. a5a6 *\n");
    EXPECT_THAT(workspace.list().changed, testing::ElementsAre(testing::Key(0)));
    EXPECT_THAT(workspace.list().at(0).pgn, HasSubstr("(1. c5-c6)"));
    workspace.Save();
  }
  Workspace workspace = OpenWorkspace();
  open(workspace, "1. d5d7 *\r\n\r\n1. d5-d6 *\r\n");
  EXPECT_THAT(workspace.list().at(1).pgn, HasSubstr("(1. e1-f1)"));
}

TEST_F(WorkspaceTest, ReadsAFilesGamesOnlyOnceOneIsChosen) {
  {
    Workspace workspace = OpenWorkspace();
    ASSERT_TRUE(workspace.Open("", "1. a5a6 *\n1. b5b9 *\n1. b5b6 *", Variant::kQuatrochess).ok());
    workspace.Save();
  }
  {
    Workspace workspace = OpenWorkspace();
    ASSERT_EQ(workspace.list().games.size(), 3);
    EXPECT_TRUE(workspace.list().at(1).is_bad());
    EXPECT_EQ(workspace.list().at(2).pgn, "");
    ASSERT_TRUE(workspace.Choose(2).ok());
    EXPECT_EQ(workspace.current().record().move(1).ToString(), "b5b6");
  }
  Write("opened.menu", "quatro-menu 1\ndamaged\n");
  EXPECT_EQ(OpenWorkspace().list().games.size(), 3);
}

TEST_F(WorkspaceTest, AnEarlierGameHasItsSeatsAndClocks) {
  Workspace workspace = OpenWorkspace({"Quatro", "Other level 2"});
  const Seating seating = {{Occupant{}, Occupant{1, 7, 80}, Occupant{0, 20}, Occupant{}},
                           TimeControl{std::chrono::hours(1), Milliseconds(2000)},
                           Milliseconds(50)};
  ASSERT_TRUE(workspace.NewGame(Game(Variant::kQuatrochess), seating).ok());
  ASSERT_TRUE(workspace.current().Enter("a5a6").ok());
  ASSERT_TRUE(workspace.NewGame(Game(Variant::k4pcTeams), {}).ok());
  ASSERT_TRUE(workspace.ChooseEarlier(0).ok());
  const CurrentGameState& state = workspace.current().state();
  EXPECT_EQ(SeatingJson(state.seating, Mode::kPlay), SeatingJson(seating, Mode::kPlay));
  EXPECT_EQ(state.clocks.Now().Read(0)->remaining, Milliseconds(3'602'000));
  EXPECT_EQ(state.clocks.running(), std::nullopt);
}

TEST_F(WorkspaceTest, ChangesStayWithTheirGameAndWithNoOther) {
  const std::string games = "1. a5a6 *\n1. b5b6 *\n";
  Workspace workspace = OpenWorkspace();
  const auto lines = [&] {
    return workspace.current().record().children(GameRecord::kRoot).size();
  };
  ASSERT_TRUE(workspace.Open("", games, Variant::kQuatrochess).ok());
  ASSERT_TRUE(workspace.current().Enter("c5c6").ok());
  ASSERT_TRUE(workspace.Choose(0).ok());
  EXPECT_EQ(lines(), 2) << "chosen again";
  workspace.current().Step(Direction::kFirst);
  ASSERT_TRUE(workspace.current().Enter("d5d6").ok());
  ASSERT_TRUE(workspace.Open("", games + "1. d5d7 *\n", Variant::kQuatrochess).ok());
  EXPECT_EQ(lines(), 3) << "the file has grown";
  ASSERT_TRUE(workspace.Open("", "1. d5d7 *\n" + games, Variant::kQuatrochess).ok());
  EXPECT_EQ(lines(), 1) << "another file";
}

TEST_F(WorkspaceTest, KeepsAnUnreadableSavedGame) {
  for (const char* text : {"{\"version\": 1, \"pgn\"", "{\"version\": 99}"}) {
    Write("game.json", text);
    Workspace workspace = OpenWorkspace();
    workspace.Save();
    EXPECT_THAT(workspace.notice(), HasSubstr("It is kept as"));
  }
  EXPECT_EQ(Read("game.json.unreadable-2"), "{\"version\": 99}");
}

TEST_F(WorkspaceTest, KeepsAFilesGamesAndThePlaceInThemAcrossARestart) {
  {
    Workspace workspace = OpenWorkspace();
    const std::string games = "[White \"A\"]\n1. a5a6 *\n\n[White \"B\"]\n1. b5b6 (1. c5c6) *\n";
    ASSERT_TRUE(workspace.Open("cup.pgn", games, Variant::kQuatrochess).ok());
    ASSERT_TRUE(workspace.Choose(1).ok());
    ASSERT_TRUE(workspace.current().Enter("c5c6").ok());
    workspace.Save();
  }
  const Workspace workspace = OpenWorkspace();
  EXPECT_EQ(workspace.list().games.size(), 2);
  EXPECT_EQ(workspace.list().chosen, 1);
  EXPECT_EQ(workspace.current().record().move(workspace.current().state().cursor).ToString(),
            "c5c6");
}

TEST_F(WorkspaceTest, ListsABadGameWithItsFault) {
  Workspace workspace = OpenWorkspace();
  ASSERT_TRUE(workspace.Open("", "1. a5a9 *\n1. b5b6 {Why?} *", Variant::kQuatrochessTeams).ok());
  EXPECT_EQ(workspace.list().chosen, 1);
  EXPECT_EQ(workspace.current().record().variant(), Variant::kQuatrochessTeams);
  EXPECT_EQ(workspace.current().record().notes(1).comment, "Why?");
  EXPECT_THAT(workspace.Choose(0).ToString(), HasSubstr("game 1, line 1, move 1 of White: 'a5a9'"));
}

TEST_F(WorkspaceTest, RefusesASavedGameWithANumberThatDoesNotFit) {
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
    EXPECT_THAT(OpenWorkspace().notice(), HasSubstr("must be a whole number")) << number;
  }
}

TEST_F(WorkspaceTest, RefusesASavedGameThatNestsTooDeep) {
  Write("game.json", std::string(1000, '['));
  EXPECT_THAT(OpenWorkspace().notice(), HasSubstr("at most 32 deep"));
}

TEST_F(WorkspaceTest, ReplacesAGameOnlyOnceItIsKept) {
  Workspace workspace = OpenWorkspace();
  ASSERT_TRUE(workspace.current().Enter("a5a6").ok());
  EXPECT_FALSE(workspace.Open("", "nonsense", Variant::kQuatrochess).ok());
  std::filesystem::create_directory(Path("earlier.pgn"));
  EXPECT_THAT(workspace.NewGame(Game(Variant::k4pcTeams), {}).ToString(),
              HasSubstr("would be lost"));
  std::filesystem::remove(Path("earlier.pgn"));
  EXPECT_TRUE(workspace.NewGame(Game(Variant::k4pcTeams), {}).ok());
  EXPECT_TRUE(workspace.NewGame(Game(Variant::k4pcTeams), {}).ok());
  const GameList earlier = workspace.EarlierGames().value();
  ASSERT_EQ(earlier.games.size(), 1);
  EXPECT_THAT(earlier.games[0].pgn, HasSubstr("1. a5-a6 *"));
}

}  // namespace
}  // namespace quatro::gui
