#include "tuning/games/duels.h"

#include <set>

#include "engine/position.h"
#include "tests/tuning/fixtures.h"
#include "tuning/games/generate.h"
#include "tuning/games/opening_book.h"
#include "tuning/games/read_games.h"
#include "tuning/train/train.h"

namespace quatro {
namespace {

using DuelsTest = TuningTest;

constexpr const char* kSharpBook = QUATRO_SOURCE_DIR "/books/sharp.txt";

TEST_F(DuelsTest, AreVariedGamesOfTwoPlayers) {
  std::mt19937_64 random(1);
  std::set<std::string> fens;
  std::set<unsigned> pairs;
  for (int i = 0; i < 60; ++i) {
    const Game duel = RandomDuel(Game(Variant::kQuatrochess), random);
    EXPECT_EQ(duel.Status().state, GameState::kPlaying);
    EXPECT_EQ(duel.Status().alive.size(), 2);
    fens.insert(duel.Fen());
    pairs.insert(duel.Status().alive.bits());
  }
  EXPECT_EQ(fens.size(), 60);
  EXPECT_EQ(pairs.size(), 6);
}

TEST_F(DuelsTest, ADiscountMakesASlowWinWorthLess) {
  const StoredGame game = {.plies = std::vector<StoredGame::Ply>(2), .result = {1000, 0, 0, 0}};
  const std::vector<PerSeat<float>> targets = BlendTargets(game, 1, 0.9);
  EXPECT_FLOAT_EQ(targets[1][0], 950);
  EXPECT_FLOAT_EQ(targets[0][0], 905);
  EXPECT_FLOAT_EQ(targets[0][1], 95);
}

TEST_F(DuelsTest, AreCutFromTheGamesThatJudgeTheOtherWeights) {
  const Sample of_three = {.change_counts = {1, 0, 2, 0}, .seats = SeatSet(0b0111)};
  const Sample of_two = {.change_counts = {2, 2, 0, 0}, .seats = SeatSet(0b0011)};
  const std::vector<PackedGame> games = {
      {.samples = {of_two}, .changes = std::vector<CountChange>(4)},
      {.samples = {of_three, of_two, of_two}, .changes = std::vector<CountChange>(11)}};
  const std::vector<PackedGame> cut = BeforeDuels(games);
  ASSERT_EQ(cut.size(), 1);
  EXPECT_EQ(cut[0].samples.size(), 1);
  EXPECT_EQ(cut[0].changes.size(), 3);
}

TEST_F(DuelsTest, TrainingChangesOnlyTheDuelsWeightsAndKeepsOtherVariants) {
  const GenerateSettings games = {.play = {.nodes = 30},
                                  .path = PathOf("a.games"),
                                  .games = 16,
                                  .starts_path = kSharpBook,
                                  .duels = true};
  ASSERT_EQ(Generate(games, console()), absl::OkStatus());
  const Weights& other = BuiltInWeights(Variant::k4pcTeams);
  const TrainSettings training = {.game_paths = {games.path},
                                  .weights_path = Save("net.txt", WriteWeights(other)),
                                  .report_path = PathOf("net.html"),
                                  .sampling = {.held_out = 0.5, .duels = true},
                                  .schedule = {.epochs = 1}};
  ASSERT_EQ(Train(training, console()), absl::OkStatus());

  const std::vector<Weights> all = ReadWeightsFile(training.weights_path).value();
  const Weights& before = BuiltInWeights(Variant::kQuatrochess);
  ASSERT_EQ(all.size(), 2);
  EXPECT_NE(all[0].duel->net, before.duel->net);
  EXPECT_EQ(all[0].WithDuel(*before.duel), before);
  EXPECT_EQ(all[1], other);
}

TEST_F(DuelsTest, InSharpBooksTheArmiesHaveMetAndAllFourPlay) {
  const BookSettings made = {
      .play = {.nodes = 300}, .path = PathOf("book.txt"), .openings = 2, .sharp = true};
  ASSERT_EQ(MakeBook(made, console()), absl::OkStatus());
  for (const auto& [path, size] :
       {std::pair<std::string, size_t>(made.path, 2), {kSharpBook, 1000}}) {
    const Openings openings = Openings::Load({.file = path}, Variant::kQuatrochess, 1).value();
    std::set<std::string> fens;
    for (size_t i = 0; i < openings.book().size(); ++i) {
      const Game game = openings.book()[i];
      EXPECT_EQ(game.Status().alive, SeatSet::All());
      EXPECT_LE(game.position().pieces().size(), 62);
      fens.insert(game.Fen());
    }
    EXPECT_EQ(fens.size(), size);
  }
}

TEST_F(DuelsTest, ABookOfThemHasTwoPlayersInEachPosition) {
  const BookSettings made = {.play = {.nodes = 300},
                             .path = PathOf("book.txt"),
                             .openings = 2,
                             .sharp = true,
                             .duels = true};
  ASSERT_EQ(MakeBook(made, console()), absl::OkStatus());
  const Openings openings = Openings::Load({.file = made.path}, Variant::kQuatrochess, 1).value();
  ASSERT_EQ(openings.book().size(), 2);
  for (const size_t i : {0, 1}) EXPECT_EQ(openings.book()[i].Status().alive.size(), 2);
}

}  // namespace
}  // namespace quatro
