#include "play/openings.h"

#include <set>

#include "tests/play/fixtures.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

TEST(RandomOpeningTest, IsRepeatableVariedAndLeavesNothingToTake) {
  for (const Variant variant : kVariants) {
    std::set<std::string> positions;
    for (int round = 0; round < 40; ++round) {
      const Game game = RandomOpening(variant, 7 + round % 2, round / 2, 8 + round % 4);
      EXPECT_EQ(game.moves().size(), 8 + round % 4);
      EXPECT_EQ(game.Fen(), RandomOpening(variant, 7 + round % 2, round / 2, 8 + round % 4).Fen());
      for (const Move move : game.LegalMoves()) EXPECT_FALSE(game.PieceAt(move.to()));
      positions.insert(game.Fen());
    }
    EXPECT_EQ(positions.size(), 40);
  }
}

class BookTest : public MatchFixture {
 protected:
  absl::StatusOr<Openings> Load(const std::string& text, OpeningSettings settings = {}) {
    Write("book", text);
    settings.file = Path("book");
    return Openings::Load(settings, Variant::kQuatrochess, 1);
  }

  static std::string Fen(int index) { return RandomOpening(Variant::kQuatrochess, 1, index).Fen(); }
};

TEST_F(BookTest, GoesThroughItsPositionsAndStartsAgain) {
  const Openings book = Load(Fen(0) + "\r\n\r\n" + Fen(1) + "\r\n", {.start = 2}).value();
  EXPECT_EQ(book.ForRound(0).Fen(), Fen(1));
  EXPECT_EQ(book.ForRound(1).Fen(), Fen(0));
}

TEST_F(BookTest, ShuffledPlaysEachEntryOnceAPass) {
  std::string text;
  std::vector<std::string> entries;
  for (int i = 0; i < 10; ++i) text += entries.emplace_back(Fen(i)) + "\n";
  const Openings book = Load(text, {.shuffled = true}).value();
  std::vector<std::string> played(entries.size());
  for (int i = 0; i < 10; ++i) played[i] = book.ForRound(10 + i).Fen();
  EXPECT_NE(played, entries);
  EXPECT_THAT(played, testing::UnorderedElementsAreArray(entries));
}

TEST_F(BookTest, AShuffledRoundDoesNotDependOnThoseAskedForBefore) {
  const std::string text = Fen(0) + "\n1. a5a7 *\n1. b5b7 *\n1. c5c7 *\n" + Fen(1);
  const Openings book = Load(text, {.shuffled = true}).value();
  for (const int round : {7, 0, 12, 6, 1, 2}) {
    EXPECT_EQ(book.ForRound(round).Fen(), Load(text, {.shuffled = true})->ForRound(round).Fen());
  }
}

TEST_F(BookTest, TakesAFileAsWindowsSavesIt) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : "My book\r\n\r\n" + Fen(0) + "\t\r\n" + Fen(1)) bytes += {letter, '\0'};
  const Openings openings = Load(bytes).value();
  ASSERT_EQ(openings.book().size(), 2);
  EXPECT_EQ(openings.ForRound(0).Fen(), Fen(0));
  EXPECT_EQ(openings.ForRound(1).Fen(), Fen(1));
}

TEST_F(BookTest, TakesTheStartOfARecord) {
  const std::string record = "[Variant \"quatrochess\"]\n\n1. a5-a7 resign resign resign\n";
  EXPECT_THAT(Load(record).status().ToString(), testing::HasSubstr("plies=N"));
  EXPECT_EQ(Load(record, {.plies = 1})->ForRound(0).Fen(),
            GameAfter(Variant::kQuatrochess, "startpos", "a5a7").Fen());
}

TEST_F(BookTest, LinesOfMovesAreAnOpeningEach) {
  for (const std::string text : {"a5a7 e14g14 n10n8 j1h1\nb5b7 e13g13 m10m8 j2h2\n",
                                 "# Mine\r\na5a7\r\n\r\nb5-b7\te13-g13 m10-m8 j2-h2 ; the second",
                                 "a5a7 e14g14\nb5b7 e13g13 m10m8 j2h2\na5a6\n",
                                 "1. a5a7 e14g14 n10n8 j1h1\n1. b5b7 e13g13 m10m8 j2h2\n"}) {
    EXPECT_EQ(Load(text).value().ForRound(1).Fen(),
              GameAfter(Variant::kQuatrochess, "startpos", "b5b7 e13g13 m10m8 j2h2").Fen());
    EXPECT_EQ(Load(text, {.plies = 1}).value().ForRound(1).moves().size(), 1);
  }
  EXPECT_THAT(Load("a5a7\nb5b7\nc5c9\n").status().ToString(), testing::HasSubstr("line 3: 'c5c9'"));
}

TEST_F(BookTest, LinesThatGoOnFromEachOtherAreOneGame) {
  for (const char* text : {"a5a7 e14g14\nn10n8 j1h1 b5b7\n", "a5a7 e14g14 n10n8 j1h1\n2. b5b7"}) {
    EXPECT_EQ(Load(text).value().ForRound(1).moves().size(), 5);
  }
}

TEST_F(BookTest, IsPlayedUnderTheMatchsHouseRules) {
  const HouseRules rules = {.mate = MateRule::kOnTurn};
  for (const std::string& text :
       {Fen(0), std::string("a5a7"), std::string("[HouseRules \"heir=checker\"]\n1. a5a7 *")}) {
    Write("book", text);
    const auto openings = Openings::Load({.file = Path("book")}, Variant::kQuatrochess, 1, rules);
    EXPECT_EQ(openings.value().ForRound(0).house_rules(), rules);
  }
}

TEST_F(BookTest, RefusesABadEntry) {
  EXPECT_THAT(Load(Fen(0) + "\n" + Fen(1).substr(3)).status().ToString(),
              testing::HasSubstr("line 2"));
  EXPECT_THAT(Load(std::string(StartFen(Variant::k4pcTeams))).status().ToString(),
              testing::HasSubstr("it is 4pc-teams, but the match is quatrochess"));
  EXPECT_FALSE(Load("").ok());
  EXPECT_FALSE(Load(Fen(0), {.start = 2}).ok());
}

}  // namespace
}  // namespace quatro
