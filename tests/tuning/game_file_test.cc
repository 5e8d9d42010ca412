#include "tuning/games/game_file.h"

#include "tests/tuning/fixtures.h"
#include "tuning/train/dataset.h"

namespace quatro {
namespace {

class GameFileTest : public TuningTest {
 protected:
  const StoredGame game = {.start_fen = "a start",
                           .plies = {{Move(Square(1, 5), Square(1, 7)),
                                      {0, 1, 999, 0},
                                      {{Move(Square(1, 5), Square(1, 6)), 9}}},
                                     {Move(Square(14, 14), Square(13, 13)), {250, 251, 249, 250}}},
                           .result = {0, 0, 0, 1000}};
  const std::string head = EncodeHead({Variant::k4pcTeams, "a recipe"});
  const std::string first = head + EncodeGame(game);
  const std::string whole = first + EncodeGame(game);
};

TEST_F(GameFileTest, ReadsWhatWasWritten) {
  const std::string path = Save("games", whole);
  EXPECT_THAT(GamesIn(path).value(), testing::ElementsAre(game, game));
  EXPECT_EQ(GameFileReader::Open(path)->variant(), Variant::k4pcTeams);
  EXPECT_EQ(GameFileReader::Open(path)->head().recipe, "a recipe");
}

TEST_F(GameFileTest, NamesThePlaceOfEveryDamagedByte) {
  for (size_t at = 0; at < whole.size(); ++at) {
    std::string damaged = whole;
    damaged[at] ^= 0x10;
    const absl::Status status = GamesIn(Save("games", damaged)).status();
    EXPECT_TRUE(absl::IsInvalidArgument(status)) << at;
    const std::string second = "game 2, at byte " + std::to_string(first.size());
    EXPECT_THAT(ErrorOf(status), HasSubstr(at < head.size()    ? "head"
                                           : at < first.size() ? "game 1"
                                                               : second));
  }
}

TEST_F(GameFileTest, NoticesEveryCutWithinAGame) {
  for (size_t size = 0; size < whole.size(); ++size) {
    const absl::Status status = GamesIn(Save("games", whole.substr(0, size))).status();
    EXPECT_EQ(absl::IsOutOfRange(status), size != head.size() && size != first.size()) << size;
  }
}

TEST_F(GameFileTest, RefusesForeignAndLaterFiles) {
  EXPECT_THAT(ErrorOf(GamesIn(Save("pgn", "[Event \"x\"]")).status()),
              HasSubstr("not a file of games"));
  EXPECT_THAT(ErrorOf(GamesIn(Save("later", "quatro-games 6\n...")).status()),
              HasSubstr("this release reads"));
  EXPECT_THAT(ErrorOf(GamesIn(PathOf("absent")).status()), HasSubstr("No such file"));
}

TEST_F(GameFileTest, RefusesIllegalMovesAndMixedVariants) {
  const auto load = [&](const std::vector<std::string>& paths) {
    return ErrorOf(LoadDataset(paths, {}, console()).status());
  };
  StoredGame illegal = game;
  illegal.start_fen = StartFen(Variant::kQuatrochess);
  const std::string other_head = EncodeHead({Variant::kQuatrochess, ""});
  EXPECT_THAT(load({Save("a", other_head + EncodeGame(illegal))}),
              HasSubstr("game 1, at byte 39: move 2 is not legal"));
  illegal.plies[0].visits[0].move = Move::Resign();
  EXPECT_THAT(load({Save("a", other_head + EncodeGame(illegal))}),
              HasSubstr("move 1: a move that has visits is not legal"));
  EXPECT_THAT(load({Save("a", other_head), Save("b", head)}), HasSubstr("games of 4pc-teams, but"));
}

TEST_F(GameFileTest, ReadsVersion1) {
  const std::vector<std::string> paths = {QUATRO_SOURCE_DIR "/tests/data/tuning/version-1.games"};
  const std::vector<StoredGame> games = GamesIn(paths[0]).value();
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].plies.size(), 300);
  EXPECT_EQ(games[0].result, (Thousandths{250, 250, 250, 250}));
  EXPECT_EQ(LoadDataset(paths, {.held_out = 0}, console()).value().training_games, 2);
}

TEST_F(GameFileTest, ReadsVersion5WithItsVisits) {
  const std::vector<std::string> paths = {QUATRO_SOURCE_DIR "/tests/data/tuning/version-5.games"};
  const Dataset dataset = LoadDataset(paths, {.held_out = 0}, console()).value();
  EXPECT_EQ(dataset.variant, Variant::k4pcFfa);
  EXPECT_EQ(dataset.training_games, 2);
  EXPECT_GT(dataset.policy_training.size(), 20);
}

TEST_F(GameFileTest, ReadsVersion4) {
  const std::string path = QUATRO_SOURCE_DIR "/tests/data/tuning/version-4.games";
  const GameFileHead sample = GameFileReader::Open(path)->head();
  EXPECT_EQ(sample.search, "8cc80413099ab9e6");
  EXPECT_EQ(sample.shard, (Shard{1, 2}));
  EXPECT_FALSE(sample.house_rules.are_default());
  EXPECT_EQ(GamesIn(path).value().size(), 2);
}

TEST_F(GameFileTest, ReadsVersion3AndReplaysItUnderItsHouseRules) {
  const std::string path = QUATRO_SOURCE_DIR "/tests/data/tuning/version-3.games";
  GameFileHead sample = GameFileReader::Open(path)->head();
  EXPECT_EQ(sample.house_rules.ToString(), "mate=on-turn heir=checker promotion=QRBN");
  const std::string games = BytesOf(path).substr(EncodeHead(sample).size());
  const auto load = [&] {
    return ErrorOf(LoadDataset({{Save("a", EncodeHead(sample) + games)}}, {}, console()).status());
  };
  EXPECT_EQ(load(), "");
  sample.house_rules = {};
  EXPECT_THAT(load(), HasSubstr("is not legal"));
}

}  // namespace
}  // namespace quatro
