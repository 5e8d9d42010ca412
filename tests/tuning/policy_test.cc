#include "search/ordering/policy.h"

#include <cmath>

#include "tests/support/random_games.h"
#include "tests/tuning/fixtures.h"
#include "tuning/files.h"
#include "tuning/games/generate.h"
#include "tuning/train/policy_model.h"
#include "tuning/train/train.h"

namespace quatro {
namespace {

PolicyNet MotleyPolicy(Dice& dice) {
  PolicyNet net;
  for (int16_t& value : net.values) value = static_cast<int16_t>(dice.Below(81) - 40);
  return net;
}

TEST(PolicyModelTest, AgreesWithTheEngineAndWithFiniteDifferences) {
  Dice dice(2);
  const PolicyNet net = MotleyPolicy(dice);
  const PolicyModel model(net);
  EXPECT_EQ(model.Quantised(), net);
  for (const Variant variant : kVariants) {
    const Game game = PlayRandomly(Game(variant), 30, dice);
    const MoveList moves(game.position());
    AttackMap map;
    map.Update(game.position());
    const std::array<StoredGame::Visits, 2> visits = {
        {{moves[0], 255}, {moves[moves.size() - 1], 40}}};
    const PolicySample sample = MakePolicySample(map, visits).value();
    const std::vector<float> odds = model.Odds(sample);
    ASSERT_EQ(odds.size(), moves.size());
    const Policy policy(net, map);
    for (int i = 0; i < moves.size(); ++i) EXPECT_NEAR(100 * odds[i], policy.Odds(moves[i]), 1.01);

    std::vector<float> gradient(PolicyNet::kSize);
    model.Loss(sample, gradient);
    for (const auto& [first, end] :
         {std::pair(0, PolicyNet::kOutputs), std::pair(PolicyNet::kOutputs, PolicyNet::kSize)}) {
      PolicyModel more = model;
      PolicyModel less = model;
      double expected = 0;
      for (int i = first; i < end; ++i) {
        const float step = std::copysign(2e-4F, gradient[i]);
        expected += double{gradient[i]} * ((more.values()[i] += step) - (less.values()[i] -= step));
      }
      EXPECT_NEAR((more.Loss(sample) - less.Loss(sample)) / expected, 1, 0.05);
    }
  }
}

using PolicyTrainingTest = TuningTest;

TEST_F(PolicyTrainingTest, LearnsWhichPieceTheSearchPrefers) {
  const Variant variant = Variant::k4pcTeams;
  Dice dice(3);
  const auto is_knights = [](const Game& game, Move move) {
    return game.PieceAt(move.from()).kind() == kKnight;
  };
  std::string games = EncodeHead({variant, "knights"});
  for (int i = 0; i < 40; ++i) {
    Game game = PlayRandomly(Game(variant), 4, dice).WithoutHistory();
    StoredGame stored = {.start_fen = game.start_fen(), .result = {250, 250, 250, 250}};
    while (stored.plies.size() < 8 && !game.LegalMoves().empty()) {
      stored.plies.push_back({dice.Pick(game.LegalMoves()), stored.result});
      for (const Move move : game.LegalMoves()) {
        if (is_knights(game, move)) stored.plies.back().visits.push_back({move, 255});
      }
      game.Play(stored.plies.back().move);
    }
    games += EncodeGame(stored);
  }
  Weights start = {.variant = variant, .scale = 600, .policy = MotleyPolicy(dice)};
  ASSERT_EQ(ErrorOf(Train({.game_paths = {Save("games", games)},
                           .start_path = Save("start", WriteWeights(start)),
                           .weights_path = PathOf("net"),
                           .report_path = PathOf("net.html"),
                           .sampling = {.held_out = 0.2},
                           .schedule = {.epochs = 4, .rate = 0.01}},
                          console())),
            "");
  EXPECT_THAT(out(), HasSubstr("% to 100.0%"));
  const Game game(variant);
  AttackMap map;
  map.Update(game.position());
  const Weights trained = LoadWeights(PathOf("net"), variant).value();
  std::array<RankedMove, 4> best{};
  for (const RankedMove move : Policy(*trained.policy, map).Rank(game.LegalMoves(), best)) {
    EXPECT_TRUE(is_knights(game, MoveOf(move)));
  }
}

TEST_F(PolicyTrainingTest, OnlyDeepSearchesLeaveVisitsAndAMixedTableIsRepeatable) {
  for (const Variant variant : {Variant::k4pcFfa, Variant::k4pcTeams}) {
    const auto generated = [&](const std::string& name, double deep, int threads,
                               const std::string& rival = "") {
      const GenerateSettings settings = {
          .play = {.variant = variant, .nodes = 12, .threads = threads},
          .table = {.deep = deep, .deep_factor = 4, .explores = true, .is_mixed = true},
          .rival_path = rival,
          .path = PathOf(name + std::string(VariantName(variant))),
          .games = 2};
      EXPECT_EQ(ErrorOf(Generate(settings, console())), "");
      return GamesIn(settings.path).value();
    };
    const auto part_with_visits = [](const std::vector<StoredGame>& games) {
      double with = 0;
      double all = 0;
      for (const StoredGame& game : games) {
        for (const StoredGame::Ply& ply : game.plies) with += ply.visits.empty() ? 0 : 1;
        all += static_cast<double>(game.plies.size());
      }
      return with / all;
    };
    const std::string rival = Save("rival", WriteWeights({.variant = variant, .scale = 600}));
    EXPECT_EQ(generated("threads", 0.5, 2, rival), generated("thread", 0.5, 1, rival));
    EXPECT_NEAR(part_with_visits(generated("deep", 0.5, 1)), 0.5, 0.15);
    EXPECT_EQ(part_with_visits(generated("cheap", 0, 1)), 0);
  }
}

TEST_F(PolicyTrainingTest, ARivalTakesSomeSeatsAndNoneOfItsSearchesIsDeep) {
  const GenerateSettings settings = {
      .play = {.variant = Variant::k4pcTeams, .nodes = 12},
      .table = {.deep = 1, .deep_factor = 2},
      .rival_path = Save("rival", WriteWeights({.variant = Variant::k4pcTeams, .scale = 600})),
      .path = PathOf("games"),
      .games = 16};
  ASSERT_EQ(ErrorOf(Generate(settings, console())), "");
  int rivals = 0;
  const std::vector<StoredGame> games = GamesIn(settings.path).value();
  for (const StoredGame& game : games) {
    for (size_t ply = 0; ply < game.plies.size(); ++ply) {
      const bool is_rival = game.plies[ply % kSeatCount].visits.empty();
      EXPECT_EQ(game.plies[ply].visits.empty(), is_rival) << ply;
      rivals += is_rival && ply < kSeatCount ? 1 : 0;
    }
  }
  EXPECT_NEAR(rivals, 16, 10);  // A quarter of the seats, within three standard deviations.
}

}  // namespace
}  // namespace quatro
