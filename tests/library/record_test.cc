#include "tests/library/refuses.h"

namespace quatro {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

TEST(LibraryRecord, ReadsWhatItWrote) {
  Game game("4pc-teams");
  game.Play("h2h3");
  game.Play("resign");
  Record record(game);
  record.SetPlayerName(1, "Zoë");
  record.SetTag("Event", "A \"test\"");
  record.SetComment(1, "The usual start.");
  for (const std::string& text : {record.ToPgn(), record.ToPgn4()}) {
    const std::vector<Record> read = ReadRecords(text + text);
    ASSERT_EQ(read.size(), 2) << text;
    EXPECT_EQ(read[1].FinalGame().History(), game.History());
    EXPECT_THAT(read[1].Scores().value(), ElementsAre(1, 0, 1, 0));
    EXPECT_EQ(read[1].PlayerName(1), "Zoë");
    EXPECT_THAT(read[1].Tags(), testing::Contains(Pair("Event", "A \"test\"")));
    EXPECT_EQ(read[1].Comment(0), "");
    EXPECT_EQ(read[1].Comment(1), "The usual start.");
  }
  EXPECT_FALSE(Record(Game()).Scores());
}

TEST(LibraryRecord, KeepsVariationsAndGlyphsInACopy) {
  const Record record = ReadRecordFile(QUATRO_SOURCE_DIR "/tests/data/records/version-1.pgn").at(0);
  Record copy = record;
  copy.SetComment(0, "Changed.");
  EXPECT_EQ(record.Comment(0), "Before the first move.");
  EXPECT_THAT(copy.ToPgn(), testing::AllOf(HasSubstr("$2"), HasSubstr("(1... {Instead} Bj9-k8")));
}

TEST(LibraryRecord, ReadsAndWritesTheScoresOfMoves) {
  using std::chrono::milliseconds;
  Record record = ReadRecords("1. a5a7 {-0.31/9 0.020s, Bold.} a10a9 n10n9 *").at(0);
  EXPECT_THAT(record.Stats(1), testing::FieldsAre(-31, std::nullopt, 9, milliseconds(20)));
  EXPECT_EQ(record.Comment(1), "Bold.");
  EXPECT_EQ(record.Stats(2), MoveStats());
  const MoveStats mated = {.mate = -2, .depth = 7};
  record.SetStats(3, mated);
  EXPECT_THAT([&] { record.SetStats(3, {.centipawns = 1, .mate = 1}); }, Refuses("not both"));
  EXPECT_THAT([&] { record.SetStats(3, {.depth = -1}); }, Refuses("the depth is -1"));
  EXPECT_THAT([&] { record.SetStats(3, {.time = milliseconds(-1)}); }, Refuses("the time is -1"));
  EXPECT_THAT([&] { record.Stats(0); }, Refuses("the ply is 0, not from 1 to 3"));
  EXPECT_EQ(ReadRecords(record.ToPgn()).at(0).Stats(3), mated);
}

TEST(LibraryRecord, ThrowsOrReportsABadGame) {
  const std::string text = "1. a5-a9 *\n\n1. a5-a7 *\n";
  EXPECT_THAT([&] { ReadRecords(text); }, Refuses("a5-a9"));
  std::vector<std::string> errors;
  const auto note = [&](const Error& error) { errors.emplace_back(error.what()); };
  EXPECT_EQ(ReadRecords(text, {.on_error = note}).size(), 1);
  EXPECT_THAT(errors, ElementsAre(HasSubstr("game 1")));
}

TEST(LibraryRecord, ReadsAPositionAsTheVariantAskedFor) {
  const Record record = ReadRecords(Game().Fen(), {.variant = "quatrochess-teams"}).at(0);
  EXPECT_EQ(record.FinalGame().variant(), "quatrochess-teams");
}

TEST(LibraryRecord, RefusesWhatItCouldNotWrite) {
  Record record{Game()};
  EXPECT_THAT([&] { record.SetTag("Two words", ""); }, Refuses("letters"));
  for (const char* name : {"Result", "fen", "White", "HouseRules", "QuatroPGN"}) {
    EXPECT_THAT([&] { record.SetTag(name, "1"); }, Refuses(name));
  }
  EXPECT_THAT([&] { record.SetPlayerName(4, ""); }, Refuses("the seat is 4"));
  EXPECT_THAT([&] { record.SetComment(1, ""); }, Refuses("the ply is 1"));
  EXPECT_THAT([&] { record.ToPgn4(); }, Refuses("4pc-teams"));
  EXPECT_THAT([] { ReadRecordFile("absent.pgn"); }, Refuses("absent.pgn"));
}

}  // namespace
}  // namespace quatro
