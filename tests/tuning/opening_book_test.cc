#include "tuning/games/opening_book.h"

#include <cstdlib>
#include <set>

#include "base/text.h"
#include "tests/support/games.h"
#include "tests/tuning/fixtures.h"

namespace quatro {
namespace {

std::vector<Game> OpeningsIn(const std::string& path, Variant variant) {
  const std::string text = BytesOf(path);
  std::vector<Game> games;
  for (const std::string_view line : Split(Trim(text), '\n')) {
    games.push_back(GameAfter(variant, "startpos", std::string(line)));
  }
  return games;
}

class OpeningBookTest : public TuningTest {
 protected:
  BookSettings settings = {
      .play = {.variant = Variant::k4pcTeams, .nodes = 200}, .path = PathOf("book"), .openings = 6};

  std::string Made() {
    EXPECT_EQ(ErrorOf(MakeBook(settings, console())), "");
    return BytesOf(settings.path);
  }
};

TEST_F(OpeningBookTest, DependsOnTheSeedAndNotOnTheThreads) {
  const std::string book = Made();
  EXPECT_EQ(OpeningsIn(settings.path, settings.play.variant).size(), 6);
  settings.play.threads = 3;
  EXPECT_EQ(Made(), book);
  settings.play.seed = 2;
  EXPECT_NE(Made(), book);
}

TEST_F(OpeningBookTest, IsNearerToLevelThanOpeningsThatAreNotSifted) {
  const auto total_lead = [&](int margin) {
    settings.margin = margin;
    Made();
    Searcher searcher;
    int total = 0;
    for (const Game& game : OpeningsIn(settings.path, settings.play.variant)) {
      total += std::abs(searcher.Search(game, {.nodes = 400}, Signals()).line.centipawns);
    }
    return total;
  };
  settings.openings = 12;
  EXPECT_LT(total_lead(50), total_lead(10'000));
}

TEST_F(OpeningBookTest, WritesNothingIfTooFewPositionsDiffer) {
  settings.play.nodes = 1;
  settings.plies = 0;
  settings.openings = 2;
  EXPECT_THAT(ErrorOf(MakeBook(settings, console())), HasSubstr("raise --margin or --plies"));
  EXPECT_FALSE(std::filesystem::exists(settings.path));
}

TEST(InstalledBooks, HoldAThousandDifferentCalmPositionsEach) {
  for (const Variant variant : kVariants) {
    const std::string name(VariantName(variant));
    std::set<std::string> positions;
    for (const Game& game :
         OpeningsIn(QUATRO_BIN_DIR "/../share/quatro/books/" + name + ".txt", variant)) {
      EXPECT_TRUE(NobodyCouldCapture(game.position()));
      positions.insert(game.Fen());
    }
    EXPECT_EQ(positions.size(), 1000) << name;
  }
}

}  // namespace
}  // namespace quatro
