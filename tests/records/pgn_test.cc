#include <string>
#include <vector>

#include "base/decode.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "records/writer.h"
#include "tests/records/reading.h"
#include "tests/support/games.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* kVersion1Sample = QUATRO_SOURCE_DIR "/tests/data/records/version-1.pgn";

MoveNotes RandomNotes(Dice& dice) {
  MoveNotes notes;
  if (dice.OneIn(2))
    (dice.OneIn(4) ? notes.stats.mate : notes.stats.centipawns) = dice.Below(999) - 500;
  if (dice.OneIn(2)) notes.stats.depth = dice.Below(40);
  if (dice.OneIn(2)) notes.stats.time = Milliseconds(dice.Below(100'000));
  while (dice.OneIn(4)) notes.nags.push_back(dice.Below(256));
  notes.comment = dice.Pick<std::string>(
      {"", "", "Good, 1-0 (or *); $1", "+1.00/3", "timeout", "[Event \"x\"]", ", so"});
  return notes;
}

GameRecord RandomRecord(Variant variant, Dice& dice) {
  const Game start = dice.OneIn(2) ? Game(variant)
                                   : Game::FromFen(variant, ScatteredFen(variant, 8, dice)).value();
  const Game game = PlayRandomly(start, dice.Below(60), dice);
  GameRecord record(game);
  for (int added = 0; added < 20; ++added) {
    const GameRecord::NodeId parent = dice.Below(record.node_count());
    std::vector<Move> moves = record.GameAt(parent).LegalMoves();
    if (moves.empty()) continue;
    const Move move = dice.OneIn(10) && record.GameAt(parent).IsLegal(Move::Resign())
                          ? Move::Resign()
                          : dice.Pick(moves);
    MoveNotes& notes = record.notes(record.AddMove(parent, move));
    notes = RandomNotes(dice);
    notes.lost_on_time = move == Move::Resign() && dice.OneIn(2);
    if (record.children(parent).size() > 1 && dice.OneIn(2)) notes.comment_before = "Or";
  }
  for (std::string& player : record.players()) {
    player = dice.Pick<std::string>({"", "Zoë", "a \"b\"] \\n\\", "x\r\n\n[Event \"y\"]"});
  }
  const Game end = record.FinalGame();
  if (dice.OneIn(2) || end.Status().state != GameState::kPlaying) record.result() = end.Result();
  return record;
}

void ExpectSameTree(const GameRecord& read, int read_node, const GameRecord& made, int made_node) {
  ASSERT_EQ(read.move(read_node).ToString(), made.move(made_node).ToString());
  ASSERT_EQ(read.notes(read_node), made.notes(made_node)) << made.notes(made_node).comment;
  ASSERT_EQ(read.children(read_node).size(), made.children(made_node).size());
  for (size_t index = 0; index < read.children(read_node).size(); ++index) {
    ExpectSameTree(read, read.children(read_node)[index], made, made.children(made_node)[index]);
  }
}

void ExpectReadsBack(const std::string& text, const GameRecord& made) {
  SCOPED_TRACE(text);
  const GameRecord read = ReadOne(text);
  EXPECT_EQ(read.variant(), made.variant());
  EXPECT_EQ(read.start().Fen(), made.start().Fen());
  EXPECT_EQ(read.players(), made.players());
  EXPECT_EQ(read.result(), made.result());
  ExpectSameTree(read, GameRecord::kRoot, made, GameRecord::kRoot);
}

TEST(Pgn, RandomRecordsReadBackInBothFormats) {
  Dice dice(1);
  for (int game = 0; game < 120; ++game) {
    const GameRecord record = RandomRecord(kVariants[game % kVariants.size()], dice);
    ExpectReadsBack(WritePgn(record), record);
    if (UsesFen4(record.variant())) ExpectReadsBack(WritePgn4(record).value(), record);
  }
}

TEST(Pgn, ReadsVersion1) {
  const GameRecord record = ReadRecordFile(kVersion1Sample).value().front().value();
  EXPECT_THAT(record.players(), ElementsAre("Quatro \"dev\"", "Zoë", "two\nlines", ""));
  EXPECT_EQ(record.result()->Scores(record.variant()),
            (PerSeat<double>{1.0 / 3, 1.0 / 3, 0, 1.0 / 3}));
  EXPECT_EQ(record.FindTag("Termination"), "agreement");
  EXPECT_EQ(record.notes(GameRecord::kRoot).comment, "Before the first move.");
  ASSERT_EQ(MainLineText(record), "a1b1 a14b14 resign j3i3 c5b5");
  const std::vector<GameRecord::NodeId> line = record.MainLine();
  EXPECT_EQ(record.notes(line[0]).stats,
            (MoveStats{.centipawns = 31, .depth = 9, .time = Milliseconds(20)}));
  EXPECT_EQ(record.notes(line[1]),
            (MoveNotes{.stats = {.mate = -3, .depth = 12, .time = Milliseconds(1500)},
                       .nags = {kMistake},
                       .comment = "Too slow."}));
  EXPECT_TRUE(record.notes(line[2]).lost_on_time);
  EXPECT_EQ(record.notes(record.children(line[0]).at(1)).comment_before, "Instead");
}

TEST(Pgn, WritesTheSampleAsItStandsButForSetUpAndTheVersion) {
  std::string text = ReadTextFile(kVersion1Sample).value();
  const std::string written = WritePgn(ReadOne(text));
  text[text.find("[QuatroPGN \"1") + 12] = '2';
  EXPECT_EQ(written, text.insert(text.find("[FEN"), "[SetUp \"1\"]\n"));
}

TEST(Pgn, ReadsAndWritesVersion2) {
  const std::string text =
      ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/records/version-2.pgn").value();
  const GameRecord record = ReadOne(text);
  EXPECT_EQ(record.start().house_rules().ToString(), "mate=on-turn promotion=QRBN");
  EXPECT_EQ(MainLineText(record), "c5n5 j9n5 h14g14 j3i3");
  EXPECT_EQ(WritePgn(record), text);
  EXPECT_EQ(GameRecord(record.FinalGame()).start().house_rules(), record.start().house_rules());
}

TEST(Pgn, ReadsAndWritesVersion3) {
  const std::string text =
      ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/records/version-3.pgn").value();
  const GameRecord record = ReadOne(text);
  EXPECT_EQ(MainLineText(record), "k7k8d resign a11a10 resign");
  EXPECT_THAT(record.result()->Split(12), ElementsAre(5, 2, 5, 0));
  EXPECT_EQ(WritePgn(record), text);
}

TEST(Pgn, RefusesALaterVersion) {
  EXPECT_THAT(Outcomes("[QuatroPGN \"4\"]\n1. a5a7 *"),
              ElementsAre(HasSubstr("line 1, tag QuatroPGN: version '4' is unknown")));
}

TEST(Pgn, RefusesHouseRulesThatItCannotPlay) {
  EXPECT_THAT(
      Outcomes("[HouseRules \"mate=never\"]\n1. a5a7 *\n[Variant \"Teams\"]\n[HouseRules "
               "\"heir=checker\"]\n1. h2h3"),
      ElementsAre(HasSubstr("tag HouseRules: 'mate=never'"), HasSubstr("4pc-teams has no")));
}

TEST(Pgn, HouseRulesAreAssumedOnlyWhereTheTextLeavesThemOpen) {
  const std::string text = std::string(StartFen(Variant::kQuatrochess)) +
                           "\n1. a5a7 *\n1. h2h3 *\n" + "[HouseRules \"mate=on-turn\"]\n*\n" +
                           WritePgn(GameRecord(Game(Variant::kQuatrochess)));
  std::vector<std::string> rules;
  for (const auto& record :
       ReadRecords(text, Variant::kQuatrochess, {.heir = HeirRule::kChecker})) {
    rules.push_back(record.value().start().house_rules().ToString());
  }
  EXPECT_THAT(rules, ElementsAre("heir=checker", "heir=checker", "", "mate=on-turn", ""));
}

TEST(Pgn, ReadsMovesAsPeopleTypeThem) {
  const GameRecord record =
      ReadOne("1.A5A7!? {one\n two}{three} 1… e12-g12 ; four }\n%aside\n1...n10n8?? (k10k9 *)");
  EXPECT_EQ(MainLineText(record), "a5a7 e12g12 n10n8");
  EXPECT_EQ(record.notes(1), (MoveNotes{.nags = {kInterestingMove}, .comment = "one two three"}));
  EXPECT_EQ(ReadOne(WritePgn(record)).notes(2).comment, "four )");
  EXPECT_THAT(record.notes(3).nags, ElementsAre(kBlunder));
  EXPECT_EQ(record.children(2).size(), 2);
}

TEST(Pgn, ReadsTagsAsPeopleTypeThem) {
  const GameRecord record = ReadOne(
      "[white \"A \"B\" C\"] [ Red  “D” ]\n\n[Black E]\n[Green \"F\nG\"]\n"
      "[Variant \"Quatrochess-Teams\"]\n1. a5a7 0-1");
  EXPECT_THAT(record.players(), ElementsAre("A \"B\" C", "D", "E", "F\nG"));
  EXPECT_EQ(record.result()->Scores(record.variant()), (PerSeat<double>{0, 1, 0, 1}));
}

TEST(Pgn, MovesThatEndTheGameGiveItsResult) {
  const auto written = [](const std::string& text) { return WritePgn(ReadOne(text)); };
  const std::string duel = "[FEN \"" + BoardWith("wKa5 wRd13 wRe2 rKa14") + " w\"]\n";
  EXPECT_THAT(written(duel + "1. Re2-e14#"), HasSubstr("[Result \"1-0-0-0\"]"));
  EXPECT_THAT(written(duel + "[Result \"*\"]\n1. Re2-e14# *"), HasSubstr("Re2-e14# 1-0-0-0"));
  EXPECT_THAT(written(duel + "1. Re2-e3 (1. Re2-e14#)"), HasSubstr("[Result \"*\"]"));
  EXPECT_THAT(written("1. a5a6 resign resign resign"), HasSubstr("[Result \"1-0-0-0\"]"));
  const std::string there_and_back = " e1f3 a5c6 e14f12 n5l6 f3e1 c6a5 f12e14 l6n5";
  EXPECT_THAT(written("1." + there_and_back + there_and_back), HasSubstr("[Result \"1/2-1/2\"]"));
}

}  // namespace
}  // namespace quatro
