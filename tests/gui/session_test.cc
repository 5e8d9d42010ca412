#include "gui/core/session.h"

#include <atomic>

#include "gui/core/api.h"
#include "gui/native/folder_store.h"
#include "tests/play/fixtures.h"

namespace quatro::gui {
namespace {

using testing::HasSubstr;
using testing::Not;

class SessionTest : public MatchFixture {
 protected:
  void Begin(const Args& behaviour, const Seating& seating,
             Session::Processes processes = Session::Processes::kPerSeat) {
    NamedEngine engine = {"Stub", {.command = {kScriptedEngine, behaviour}}};
    engine.config.transcript = [this](bool /*sent*/, std::string_view line) {
      if (line == "ucinewgame") ++new_games_;
    };
    session_.emplace(OpenFolder(Path("")).value().store, std::vector{engine}, processes);
    NewGame(seating);
  }

  void NewGame(const Seating& seating) {
    const auto start = [&] {
      return session_->workspace().NewGame(Game(Variant::kQuatrochess), seating);
    };
    ASSERT_TRUE(session_->Change(start).ok());
  }

  absl::Status Post(const std::string& route, const std::string& body = "") {
    return Answer(*session_, {.is_post = true, .route = route, .body = body}).status();
  }

  // The whole state, once it holds this text.
  std::string Await(std::string_view text) {
    std::string all;
    for (const Deadline end = Soon();
         all.find(text) == std::string::npos && DeadlineIn({}) < end;) {
      SleepUntil(DeadlineIn(Milliseconds(2)), {});
      all = session_->feed().Since({});
    }
    EXPECT_THAT(all, HasSubstr(std::string(text)));
    return all;
  }

  // How often an engine has been told of one.
  int new_games() const { return new_games_; }

  static constexpr Occupant kStub = {.engine = 0};

 private:
  std::atomic<int> new_games_ = 0;
  std::optional<Session> session_;
};

TEST_F(SessionTest, EnginesPlayOnThroughCrashesAndInterruptions) {
  Begin({"crash", "3"}, {{kStub, kStub, kStub, kStub}, std::nullopt, Milliseconds(1)});
  Await(R"("round":3)");
  for (int turn = 0; turn < 10; ++turn) {
    Post("take-back").IgnoreError();
    EXPECT_TRUE(Post("pause", R"({"paused": false})").ok());
  }
  EXPECT_THAT(Await(R"("round":6)"), HasSubstr(R"("notice":"")"));
}

TEST_F(SessionTest, AnEngineForgetsOneGameBeforeTheNextButNotWithinIt) {
  const Seating seating = {{kStub}, std::nullopt, Milliseconds(1)};
  Begin({}, seating);
  Await(R"("ply":1,)");
  NewGame(seating);
  Await(R"("ply":1,)");
  EXPECT_EQ(new_games(), 2);
  for (int person = 1; person < kSeatCount - 1; ++person) EXPECT_TRUE(Post("resign").ok());
  EXPECT_TRUE(Post("move", R"({"node": 3, "text": "n5n6"})").ok());
  Await(R"("ply":5,)");
  EXPECT_EQ(new_games(), 2);
}

TEST_F(SessionTest, ASharedEngineForgetsOnlyWhenItsLevelChanges) {
  const Occupant weak = {.engine = 0, .level = 3};
  Begin({}, {{kStub, kStub, weak}, std::nullopt, Milliseconds(1)}, Session::Processes::kShared);
  Await(R"("ply":3,)");
  EXPECT_EQ(new_games(), 2);
}

TEST_F(SessionTest, AnIllegalMovePausesTheGame) {
  Begin({"say:a1n14"}, {{kStub}, std::nullopt, Milliseconds(1)});
  EXPECT_THAT(Await("Stub chose a bad move"), HasSubstr(R"("paused":true)"));
}

TEST_F(SessionTest, AFlagFallsByItself) {
  Begin({}, {.clock = TimeControl{Milliseconds(20)}});
  EXPECT_TRUE(Post("move", R"({"node": 0, "text": "a5a6"})").ok());
  EXPECT_THAT(Await(R"("over":true)"), HasSubstr(R"("seats":[0],"won":true)"));
}

TEST_F(SessionTest, AMoveMeantForAnotherPositionIsRefused) {
  Begin({}, {});
  EXPECT_TRUE(Post("move", R"({"node": 0, "text": "a5a6"})").ok());
  EXPECT_THAT(Post("move", R"({"node": 0, "text": "a10a9"})").ToString(), HasSubstr("has changed"));
  EXPECT_THAT(Post("resign", R"({"node": 0})").ToString(), HasSubstr("has changed"));
  EXPECT_THAT(Post("end", R"({"game": 0})").ToString(), HasSubstr("another game"));
  EXPECT_THAT(Post("move", R"({"text": "a10a9"})").ToString(), HasSubstr("node"));
  EXPECT_TRUE(Post("take-back").ok());
  EXPECT_THAT(Post("go", R"({"node": 1})").ToString(), HasSubstr("no longer in the game"));
  EXPECT_THAT(Post("go", R"({"node": -1})").ToString(), HasSubstr("node must be"));
}

TEST_F(SessionTest, PuzzlesLeaveTheGameAsItWasUntilAnotherTakesItsPlace) {
  Begin({}, {});
  EXPECT_THAT(Post("solution").ToString(), HasSubstr("no puzzle"));
  EXPECT_THAT(Post("learn", R"({"seat": 0})").ToString(), HasSubstr("marked a move of White"));
  EXPECT_TRUE(Post("move", R"({"node": 0, "text": "a5a6"})").ok());
  const std::string saved = Read("game.json");
  const std::string puzzle = "[PuzzleTheme \"fork\"]\n\n1. d5d7 *";
  EXPECT_TRUE(Post("open", puzzle).ok());
  EXPECT_TRUE(Post("move", R"({"node": 0, "text": "d5d7"})").ok());
  Await(R"("stage":"right")");
  EXPECT_THAT(saved, HasSubstr("a5-a6"));
  EXPECT_EQ(Read("game.json"), saved);
  NewGame({});
  Await(R"("practice":null)");
}

TEST(UpdateFeed, SendsOnlyWhatAPageHasNotSeen) {
  UpdateFeed feed;
  feed.Publish({{"tree", "1"}, {"position", "2"}});
  const std::string first = feed.Since({});
  const size_t start = std::string_view(R"({"run":")").size();
  const std::string run = first.substr(start, first.find('"', start) - start);
  feed.Publish({{"tree", "1"}, {"position", "3"}});
  EXPECT_THAT(feed.Since({run, 1}), HasSubstr(R"("parts":{"position":3})"));
  EXPECT_THAT(feed.Since({run, 2}), Not(HasSubstr("position")));
  EXPECT_THAT(feed.Since({"an earlier run", 2}), HasSubstr(R"({"position":3,"tree":1})"));
}

}  // namespace
}  // namespace quatro::gui
