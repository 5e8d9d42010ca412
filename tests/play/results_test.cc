#include <regex>

#include "play/match/results/csv_report.h"
#include "play/match/results/html_report.h"
#include "play/match/results/text_report.h"
#include "tests/play/fixtures.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// One round in teams, in which the first engine wins both games.
Standings SweptRound(const std::string& first, const std::string& second) {
  const MatchSettings settings = {.entrants = {{first}, {second}},
                                  .variant = Variant::kQuatrochessTeams};
  Standings standings(settings);
  for (int id = 0; const Seating& seating : settings.Seatings()) {
    PlayedGame played = {GameAfter(settings.variant, "startpos", id == 0 ? "a5a6" : "a5a7")};
    played.reason = "<i>";
    played.result = GameResult::WonBy(SideOf(settings.variant, seating[0] == 0 ? 0 : 1));
    standings.Add({++id, 1, seating, "", played});
  }
  return standings;
}

TEST(ReportTest, TheCsvHasARowForEachEngineAndNoFormula) {
  EXPECT_EQ(CsvReport(SweptRound("=1+1", "a \"b\",\nc")),
            "name,games,score,elo,elo_error,group,forfeits,score_white,score_red,score_black,"
            "score_green\n"
            "\"'=1+1\",2,1.0000,279.6,945.5,1,0,1.0000,1.0000,1.0000,1.0000\n"
            "\"a \"\"b\"\", c\",2,0.0000,-279.6,945.5,1,0,0.0000,0.0000,0.0000,0.0000\n");
}

TEST(ReportTest, NamesStayTextOnThePage) {
  const std::string page = HtmlReport(SweptRound("<i>&", "\" +/- <i>"), "</title><i>", false);
  EXPECT_THAT(page, Not(HasSubstr("<i>")));
  EXPECT_THAT(page,
              HasSubstr("<bdi>&lt;i&gt;&amp;</bdi></th><td>2</td><td>1.000</td><td>+279.6 ±"));
  EXPECT_THAT(page, HasSubstr("<bdi>&quot; +/- &lt;i&gt;</bdi></th><td>0.000 <small>(2)</small>"));
  EXPECT_THAT(page, Not(HasSubstr("Duplicates")));
}

TEST(ReportTest, DuplicatesAreNamedAndCountOnceBySeat) {
  const MatchSettings settings = {.entrants = {{"A"}, {"B"}}};
  Standings standings(settings);
  const PlayedGame played = {.game = Game(settings.variant),
                             .result = GameResult::WonBy(SeatSet::Of(2))};
  for (int id = 0; const Seating& seating : settings.Seatings()) {
    standings.Add({++id, 1, seating, "", played});
  }
  EXPECT_EQ(standings.by_seat()[2].total().count, 1);
  EXPECT_GT(standings.by_seat()[2].Margin(0.25), 0.75);
  EXPECT_THAT(DetailTables(standings), HasSubstr("Duplicates: 5 of the 6 games repeat"));
}

class RatingListTest : public MatchFixture {
 protected:
  // The second engine resigns every game.
  ProgramRun Play(const std::string& first, const std::string& second, const std::string& journal,
                  const Args& more = {}) {
    return Match(Args{"-engine", "name=" + first, "-engine", "name=" + second, "args=say:resign"} +
                 Args{"-each", "cmd=./engine", "nodes=1", "restart=on", "-journal", journal} +
                 Args{"-variant", "4pc-teams"} + more);
  }
};

TEST_F(RatingListTest, OneJournalGivesTheTablesAndFilesOfItsMatch) {
  const Args sprt = {"-sprt", "elo0=0", "elo1=5", "-rounds", "2"};
  const ProgramRun match = Play("A", "B", "j", sprt + Args{"-html", "live", "-csv", "live.csv"});
  std::filesystem::remove(Path("engine"));
  const ProgramRun stored = Match({"-ratings", "j", "-html", "page", "-csv", "csv"});
  ASSERT_THAT(stored, ExitsWith(0, "4pc-teams: 4 games from 1 run."));
  const auto tables = [](const std::string& text) {
    return std::regex_replace(text.substr(text.rfind("\nEngine")), std::regex(".* gone.\n"), "");
  };
  EXPECT_EQ(tables(stored.output), tables(match.output));
  EXPECT_EQ(Read("page"), Read("live"));
  EXPECT_EQ(Read("csv"), Read("live.csv"));
  EXPECT_THAT(Read("page"), testing::AllOf(HasSubstr("<polyline"), Not(HasSubstr("refresh"))));
}

TEST_F(RatingListTest, JournalsGiveTheirRecordsOnce) {
  Play("A", "B", "j", {"-pgnout", "live.pgn", "-event", "Cup"});
  const Args args = {"-pgnout", "pgn", "-event", "Cup", "-ratings", "j"};
  ASSERT_THAT(Match(args), ExitsWith(0, "4 games"));
  EXPECT_EQ(Read("pgn"), Read("live.pgn"));
  Play("B", "C", "more", {"-pgnout", "live.pgn", "-event", "Cup"});
  ASSERT_THAT(Match(args + Args{"more", "./j"}), ExitsWith(0, "8 games"));
  EXPECT_EQ(Read("pgn"), Read("live.pgn"));
}

TEST_F(RatingListTest, JoinsByNameAndNamesThoseApart) {
  Play("A", "B", "ab");
  Play("B", "C", "bc");
  Play("X", "Y", "xy");
  Play("A", "Z", "az", {"-shard", "1/2"});
  const ProgramRun run = Match({"-ratings", "xy", "ab", "bc", "az"});
  EXPECT_THAT(run,
              ExitsWith(0, "No games connect group 2 to the rest, so it is rated apart: X, Y\n"));
  EXPECT_THAT(run.output, ContainsRegex("\nA +6 +1.000 +\\+572.5 [^\n]*\nB +8 +0.500 +\\+0.0 "));
  EXPECT_THAT(run.output, HasSubstr("Not rated, for want of a complete round: Z\n"));
  EXPECT_THAT(run.output, HasSubstr("'B' is rated as one engine, but its args is"));
}

TEST_F(RatingListTest, ShardsAndCopiesAreOneRun) {
  Play("A", "B", "1", {"-shard", "1/2"});
  Play("A", "B", "2", {"-shard", "2/2"});
  const ProgramRun run = Match({"-ratings", "1", "2", "./2"});
  EXPECT_THAT(run, ExitsWith(0, "4 games from 1 run."));
  EXPECT_THAT(run.output, HasSubstr("Elo is over 2 complete rounds"));
  EXPECT_THAT(run.output, HasSubstr("skipped 2 games counted already"));
}

TEST_F(RatingListTest, AMergeWritesTheSameFiles) {
  Play("A", "B", "1", {"-shard", "1/2"});
  Play("A", "B", "2", {"-shard", "2/2"});
  ASSERT_THAT(Match({"-merge", "1", "2", "-html", "page", "-csv", "csv"}), ExitsWith(0, ""));
  Match({"-ratings", "1", "2", "-html", "list", "-csv", "list.csv"});
  EXPECT_THAT(Read("csv"), HasSubstr("\n\"A\",4,1.0000,"));
  EXPECT_EQ(Read("csv"), Read("list.csv"));
  EXPECT_EQ(Read("page"), Read("list"));
}

TEST_F(RatingListTest, RefusesWhatCannotBeJoinedAndOverwritesNoJournal) {
  Play("A", "B", "j");
  Play("A", "B", "other", {"-variant", "quatrochess-teams"});
  EXPECT_THAT(Match({"-ratings", "j", "other"}), ExitsWith(1, "other is of quatrochess-teams"));
  EXPECT_THAT(Match({"-ratings", "j", "absent"}), ExitsWith(1, "absent: No such file"));
  EXPECT_THAT(Match({"-ratings", "j", "-html", "./j"}), ExitsWith(2, "a journal and an output"));
  EXPECT_THAT(Match({"-ratings", "j", "-csv", "no/csv"}), ExitsWith(1, "no/csv"));
  const std::string torn = Read("j").substr(0, Read("j").size() - 9);
  Write("j", torn);
  EXPECT_THAT(Match({"-ratings", "j"}), ExitsWith(0, "3 games from 1 run."));
  EXPECT_EQ(Read("j"), torn);
}

TEST_F(RatingListTest, FollowsARunningMatch) {
  const auto running = Start(Pair() + Args{"-maxmoves", "1", "-rounds", "100000", "-wait", "50",
                                           "-journal", "j", "-html", "page"});
  while (Read("page").find("How games ended") == std::string::npos) {
    ASSERT_TRUE(running->ReadLine(Soon()).ok());
  }
  EXPECT_THAT(Read("page"), HasSubstr("http-equiv=\"refresh\""));
  EXPECT_THAT(Match({"-ratings", "j"}), ExitsWith(0, "Endings: max-moves"));
}

}  // namespace
}  // namespace quatro
