#include "play/match/journal/journal.h"

#include <array>

#include "absl/strings/str_replace.h"
#include "base/decode.h"
#include "base/text.h"
#include "play/match/journal/journal_header.h"
#include "tests/play/fixtures.h"

namespace quatro {
namespace {

class JournalTest : public MatchFixture {
 protected:
  // The error for the sample with one change in it.
  std::string ErrorWith(const std::string& text, const std::string& replacement) {
    const std::string sample =
        ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/journal-1.jsonl").value();
    const std::string header(Split(sample, '\n').front());
    MatchSettings settings = ReadJournalHeader(header)->settings;
    settings.journal_path = Path("journal");
    Write("journal", absl::StrReplaceAll(sample, {{text, replacement}}));
    absl::StatusOr<Journal> journal = Journal::Open(settings, header);
    const auto take = [](const MatchGame&) { return absl::OkStatus(); };
    return std::string((journal.ok() ? journal->Replay(take) : journal.status()).message());
  }
};

TEST_F(JournalTest, RefusesANumberThatDoesNotFit) {
  using testing::HasSubstr;
  EXPECT_EQ(ErrorWith("\n", "\r\n \n"), "");
  EXPECT_THAT(ErrorWith("\"id\":2", "\"id\":4294967298"), HasSubstr("line 3: id must be a whole"));
  EXPECT_THAT(ErrorWith("\"ply\":14", "\"ply\":1e30"), HasSubstr("line 2: ply must be a whole"));
  EXPECT_THAT(ErrorWith("\"cp\":25", "\"cp\":2.5"), HasSubstr("line 2: cp must be a whole"));
  EXPECT_THAT(ErrorWith("\"version\":1", "\"version\":1e30"), HasSubstr("version must be a whole"));
  EXPECT_THAT(ErrorWith("\"w\":1.0", "\"w\":1e308"), HasSubstr("line 2: no game can end"));
  EXPECT_THAT(ErrorWith("\"w\":0.0", "\"w\":-1.0"), HasSubstr("line 3: no game can end"));
}

TEST_F(JournalTest, RefusesAGameThatDisagreesWithItsMovesOrItsSchedule) {
  const std::string won = R"({"w":1.0,"r":0.0,"b":1.0,"g":0.0})";
  const std::vector<std::array<std::string, 3>> cases = {
      {won, R"({"w":1,"r":1,"b":0,"g":0})", "no game can end with these scores"},
      {won, R"({"w":0.5,"r":0.5,"b":0.5,"g":0.5})", "are 1/2-1/2, but the moves give 1-0"},
      {R"({"w":"A")", R"({"w":"Z")", "White is 'Z', but the schedule seats 'A'"},
      {R"({"w":"A","r":"B")", R"({"w":"B","r":"A")", "White is 'B'"},
      {R"("id":1,"round":1)", R"("id":1,"round":2)", "game 1 belongs to round 1"},
      {R"("elimination")", R"("max-moves")", "the moves end the game by elimination"},
      {R"("heir":"g")", R"("heir":"w")", "the eliminations are not those of the moves"},
      {R"("eliminations":[)", R"("eliminations":[],"were":[)", "the eliminations are not"},
      {R"("r","cause":"crash")", R"("w","cause":"crash")", "ply 14 is no resignation of its seat"},
      {R"("crash","detail")", R"("whim","detail")", "'whim' is no cause of a forfeit"}};
  for (const auto& [text, replacement, cause] : cases) {
    EXPECT_THAT(ErrorWith(text, replacement),
                testing::AllOf(testing::HasSubstr("line 2: "), testing::HasSubstr(cause)));
  }
}

TEST_F(JournalTest, RatesNoImpossibleResult) {
  const std::string faults = QUATRO_SOURCE_DIR "/tests/data/faults/";
  EXPECT_THAT(Match({"-ratings", faults + "everybody-wins.jsonl"}),
              ExitsWith(1, "line 2: no game can end with these scores"));
  EXPECT_THAT(Match({"-ratings", faults + "mated-side-wins.jsonl"}),
              ExitsWith(1, "line 2: the scores are 0-1, but the moves give 1-0"));
}

TEST_F(JournalTest, ChecksAnAdjudicationAgainstWhoIsLeft) {
  Match(Pair() + Args{"-maxmoves", "1", "-rounds", "1", "-journal", "j"});
  const std::string journal = Read("j");
  const auto rate_with = [&](const std::string& ending) {
    const std::string drawn = R"({"w":0.25,"r":0.25,"b":0.25,"g":0.25},"reason":"max-moves")";
    Write("j", absl::StrReplaceAll(journal, {{drawn, ending}}));
    return Match({"-ratings", "j"});
  };
  const std::string won = R"({"w":1,"r":0,"b":0,"g":0},"reason":)";
  EXPECT_THAT(rate_with(won + R"("max-moves")"), ExitsWith(1, "the moves give 1/4-1/4-1/4-1/4"));
  EXPECT_THAT(rate_with(won + R"("elimination")"), ExitsWith(1, "the moves do not end the game"));
  EXPECT_THAT(rate_with(won + R"("resign-adjudication")"), ExitsWith(1, "of the last two sides"));
}

TEST_F(JournalTest, ChecksThePointsAndPlacesOfAFreeForAll) {
  const std::string sample =
      ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/journal-3-ffa.jsonl").value();
  const auto rate_with = [&](const std::string& text, const std::string& replacement) {
    Write("j", absl::StrReplaceAll(sample, {{text, replacement}}));
    return Match({"-ratings", "j"});
  };
  // A is first in all four games, so with the prior it scores 0.45: 400 log10(0.9 / 0.1).
  EXPECT_THAT(rate_with("", "").output, testing::ContainsRegex("\nA +4 +0.500 +\\+381.7 "));
  EXPECT_THAT(rate_with(R"("points":{"r":)", R"("points":{"r":1,"was":)"),
              ExitsWith(1, "line 2: the points are not those of the moves"));
  EXPECT_THAT(rate_with(R"("elimination",)", R"("max-moves",)"),
              ExitsWith(1, "the moves end the game by elimination"));
}

TEST_F(JournalTest, AJournalThatSpellsANameInTwoWaysGivesItsRatingsAndRecords) {
  const std::string sample = ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/journal-1.jsonl").value();
  Write("j", absl::StrReplaceAll(
                 sample, {{R"("name":"A")", "\"name\":\"Jos\uFFFD\""}, {R"(:"A")", R"(:"José")"}}));
  EXPECT_THAT(Match({"-ratings", "j", "-pgnout", "pgn"}), ExitsWith(0, "2 games from 1 run"));
  EXPECT_THAT(Read("pgn"), testing::HasSubstr("[GameId \"90c3b297ca768158-2\"]"));
}

TEST_F(JournalTest, RefusesALineThatIsTooDeepOrTooLong) {
  using testing::HasSubstr;
  const std::string deep = std::string(50'000, '[') + std::string(50'000, ']');
  EXPECT_THAT(ErrorWith("\"srand\":1", "\"srand\":" + deep), HasSubstr("at most 32 deep"));
  EXPECT_THAT(ErrorWith("\"id\":1", "\"id\":" + deep), HasSubstr("line 2: JSON may nest"));
  EXPECT_THAT(ErrorWith("\"id\":2", "\"id\":2" + std::string(8 << 20, ' ')),
              HasSubstr("line 3: a journal's line may take at most 8 MiB"));
}

}  // namespace
}  // namespace quatro
