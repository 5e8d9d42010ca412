#include "tuning/games/generate.h"

#include <cmath>
#include <set>

#include "absl/strings/str_format.h"
#include "engine/position.h"
#include "eval/shares.h"
#include "tests/tuning/fixtures.h"
#include "tuning/games/game_summary.h"
#include "tuning/games/merge.h"
#include "tuning/random.h"
#include "tuning/worth/worth_study.h"

namespace quatro {
namespace {

int CountKind(const Game& game, Seat seat, Kind kind) {
  int count = 0;
  game.position().pieces(seat).ForEach(
      [&](Square square) { count += game.PieceAt(square).kind() == kind ? 1 : 0; });
  return count;
}

TEST(OddsTest, RandomOddsVaryEveryKindOfTheVariantAndNoOther) {
  for (const Variant variant : {Variant::kQuatrochess, Variant::k4pcTeams}) {
    const Game start(variant);
    std::mt19937_64 random = RandomStream(1, 0);
    std::set<int> varied;
    for (int i = 0; i < 30; ++i) {
      const Game game = RandomOddsOpening(variant, random);
      EXPECT_EQ(game.Status().state, GameState::kPlaying);
      for (int place = 0; place < kKindCount * kSeatCount; ++place) {
        const auto kind = static_cast<Kind>(place / kSeatCount);
        const Seat seat = place % kSeatCount;
        if (CountKind(game, seat, kind) != CountKind(start, seat, kind)) varied.insert(kind);
      }
    }
    EXPECT_EQ(varied.size(), variant == Variant::k4pcTeams ? 5 : 12);
    EXPECT_FALSE(varied.contains(kKing));
  }
}

TEST(GameSummaryTest, ReadsAScoreAtTheScaleOfTheStart) {
  constexpr int kScale = 1000;
  for (const Variant variant : {Variant::kQuatrochess, Variant::kQuatrochessTeams}) {
    GameSummary summary(variant);
    summary.Add(0, {.result = {375, 125, 375, 125}});
    const Game start(variant);
    const int pieces = CountKind(start, 0, kKnight) * (HasTeams(variant) ? 2 : 1);
    const double worth = ScaleIn(start.position(), kScale) * std::log(3) / pieces;
    EXPECT_THAT(summary.DescribeSwap({kKnight, kCamel}, kScale),
                HasSubstr(absl::StrFormat(": %+.0f +- ", worth)));
  }
}

class GenerateTest : public TuningTest {
 protected:
  GenerateSettings Settings(const std::string& name, int games, int threads = 1) const {
    return {.play = {.variant = Variant::k4pcTeams, .nodes = 30, .threads = threads},
            .path = PathOf(name),
            .games = games};
  }
  std::string Generated(const GenerateSettings& settings) {
    EXPECT_EQ(ErrorOf(Generate(settings, console())), "");
    return BytesOf(settings.path);
  }
};

TEST_F(GenerateTest, KeepsHouseRulesThroughShardsAndAMerge) {
  const auto settings = [&](const std::string& name, const std::string& rules) {
    GenerateSettings made = Settings(name, 1);
    made.play = {.variant = Variant::kQuatrochessTeams, .nodes = 30};
    made.play.house_rules = ParseHouseRules(made.play.variant, rules).value();
    if (name != "whole") made.shard = Shard::Parse(name + "/2").value();
    return made;
  };
  const std::string whole = Generated(settings("whole", "promotion=R"));
  EXPECT_THAT(whole, HasSubstr("promotion=R\n"));
  EXPECT_THAT(ErrorOf(Generate(settings("whole", ""), console())), HasSubstr("promotion=R"));
  Generated(settings("1", "promotion=R"));
  EXPECT_THAT(Generated(settings("2", "")), testing::Not(HasSubstr("house-rules")));
  const MergeSettings merge = {{PathOf("1"), PathOf("2")}, PathOf("merged")};
  EXPECT_THAT(ErrorOf(MergeGames(merge, console())), HasSubstr("house rules"));
  std::filesystem::remove(PathOf("2"));
  Generated(settings("2", "promotion=R"));
  EXPECT_EQ(ErrorOf(MergeGames(merge, console())), "");
  EXPECT_EQ(BytesOf(PathOf("merged")), whole);
}

TEST(PlayInOrderTest, AThreadThatRunsOutOfMemoryGivesAnError) {
  const absl::Status status = PlayInOrder<int>(
      0, 10, 3, [](int64_t /*number*/, int /*thread*/) -> int { throw std::bad_alloc(); },
      [](int /*result*/) { return absl::OkStatus(); });
  EXPECT_THAT(ErrorOf(status), HasSubstr("lower --threads"));
}

TEST_F(GenerateTest, BytesDependNeitherOnThreadsNorOnBreaks) {
  const std::string whole = Generated(Settings("whole", 3));
  EXPECT_EQ(GamesIn(PathOf("whole")).value().size(), 3);
  EXPECT_THAT(log(), HasSubstr("3 of 3 games"));
  EXPECT_EQ(Generated(Settings("threads", 3, 3)), whole);
  for (const size_t size : {size_t{20}, whole.size() - 1}) {
    Save("cut", whole.substr(0, size));
    EXPECT_EQ(Generated(Settings("cut", 3)), whole) << size;
  }
}

TEST_F(GenerateTest, LeavesOtherFilesAlone) {
  std::string bytes = Generated(Settings("games", 1));
  GenerateSettings other = Settings("games", 2);
  other.play.seed = 2;
  EXPECT_THAT(ErrorOf(Generate(other, console())), HasSubstr("holds other games"));
  EXPECT_EQ(BytesOf(other.path), bytes);

  bytes.back() ^= 1;
  for (const std::string& content : {bytes, std::string("notes")}) {
    const std::string path = Save("games", content);
    EXPECT_THAT(ErrorOf(Generate(Settings("games", 2), console())), HasSubstr("at byte"));
    EXPECT_EQ(BytesOf(path), content);
  }
}

TEST_F(GenerateTest, NamesTheFaultInAWeightsFile) {
  GenerateSettings settings = Settings("games", 1);
  settings.play.weights_path = Save("cut", "quatro-weights 1\nvariant 4pc-teams");
  EXPECT_THAT(ErrorOf(Generate(settings, console())), HasSubstr("cut, line 2"));
  settings.play.weights_path = Save("other", WriteWeights(BuiltInWeights(Variant::kQuatrochess)));
  EXPECT_THAT(ErrorOf(Generate(settings, console())), HasSubstr("no weights for 4pc-teams"));
}

TEST_F(GenerateTest, SwapsOneTeamsPiecesAndScoresThatTeam) {
  GenerateSettings settings = Settings("games", 2);
  settings.swap = {kKnight, kQueen};
  Generated(settings);
  const std::vector<StoredGame> games = GamesIn(settings.path).value();
  for (const int number : {0, 1}) {
    const Game start = Game::FromFen(Variant::k4pcTeams, games[number].start_fen).value();
    for (const Seat seat : kSeats) {
      EXPECT_EQ(CountKind(start, seat, kQueen), seat % 2 == number ? 3 : 1);
    }
  }
  const double score = (games[0].result[0] + games[1].result[1]) / 1000.0;
  EXPECT_THAT(out(), HasSubstr(absl::StrFormat("a queen for each knight scored %.3f", score)));
}

class StartsTest : public GenerateTest {
 protected:
  // White and Green are the last two. The quiet count keeps the games short.
  const std::string duel = "14/wQ,13/14/14/14/14/14/14/3,wK,10/14/14/14/14/2,gR,10,gK g - 90 500";
  const std::string other = "wK,13/14/14/14/14/14/14/14/14/14/14/14/3,wR,10/13,gK w - 90 7";

  GenerateSettings FromStarts(const std::string& name, int games, const std::string& starts) const {
    GenerateSettings settings = Settings(name, games);
    settings.play.variant = Variant::kQuatrochess;
    settings.starts_path = Save(name + ".txt", starts);
    return settings;
  }
  std::multiset<std::string> StartsIn(const std::string& name) const {
    std::multiset<std::string> starts;
    const std::vector<StoredGame> games = GamesIn(PathOf(name)).value();
    for (const StoredGame& game : games) {
      EXPECT_FALSE(game.plies.empty());
      EXPECT_EQ(game.result[0] + game.result[3], 1000);
      starts.insert(game.start_fen);
    }
    return starts;
  }
  static Game From(const std::string& fen) {
    return Game::FromFen(Variant::kQuatrochess, fen).value();
  }
};

TEST_F(StartsTest, UsesEachPositionOnceInAPass) {
  GenerateSettings settings = FromStarts("games", 2, "# Duels\n" + duel + " ; w\n" + other + "\n");
  settings.random_plies = 0;
  Generated(settings);
  EXPECT_THAT(StartsIn("games"),
              testing::UnorderedElementsAre(From(duel).Fen(), From(other).Fen()));
}

TEST_F(StartsTest, VariesAPositionAndKeepsItsMaterial) {
  GenerateSettings settings = FromStarts("games", 4, duel);
  const std::string bytes = Generated(settings);
  const std::multiset<std::string> starts = StartsIn("games");
  ASSERT_EQ(starts.size(), 4);
  for (const std::string& start : starts) {
    EXPECT_EQ(starts.count(start), 1);
    EXPECT_EQ(From(start).position().pieces().size(), 4);
  }
  settings.path = PathOf("threads");
  settings.play.threads = 3;
  EXPECT_EQ(Generated(settings), bytes);
  EXPECT_THAT(ErrorOf(EstimatePieceValues({{settings.path}}, console())),
              HasSubstr("began from --starts"));
}

TEST_F(StartsTest, TheRecipeKnowsThePositionsAndNotTheirLayout) {
  Generated(FromStarts("games", 1, duel));
  Generated(FromStarts("games", 2, "# A note\r\n" + duel + "\r\n"));
  EXPECT_THAT(ErrorOf(Generate(FromStarts("games", 3, other), console())),
              HasSubstr("holds other games"));
}

TEST_F(StartsTest, RefusesABadFileBeforeItWrites) {
  for (const std::string& starts : {std::string(), duel + "\n14/14 w"}) {
    EXPECT_THAT(ErrorOf(Generate(FromStarts("games", 1, starts), console())),
                HasSubstr("games.txt"));
    EXPECT_FALSE(std::filesystem::exists(PathOf("games")));
  }
}

}  // namespace
}  // namespace quatro
