// Training without a net.

#include "eval/shares.h"
#include "eval/terms/mop_up.h"
#include "tests/tuning/fixtures.h"
#include "tests/tuning/made_games.h"
#include "tuning/estimate.h"
#include "tuning/files.h"
#include "tuning/train/loss.h"
#include "tuning/train/train.h"

namespace quatro {
namespace {

bool StartsAsHunt(Variant variant, const StoredGame& game) {
  AttackMap map;
  map.Update(Game::FromFen(variant, game.start_fen).value().position());
  return FindHunt(map).part > 0;
}

// Scattered armies differ so much that the usual scale would leave no doubt of the winner.
Weights GentleWeights(Variant variant) {
  Weights weights = BuiltInWeights(variant);
  weights.scale = 3000;
  weights.net.reset();
  weights.duel = nullptr;
  return weights;
}

TEST(LinearModelTest, AgreesWithTheEvaluationAlongAGame) {
  for (const Variant variant : kVariants) {
    const Weights weights = GentleWeights(variant);
    EXPECT_EQ(NetModel(weights).Quantised(weights.scale), weights);
    Dice dice(1);
    Dataset dataset = {.variant = variant};
    for (int i = 0; i < 20; ++i) {
      ASSERT_TRUE(AddToDataset(GameMadeWith(weights, 16, 100, dice), {.lambda = 0}, dataset).ok());
    }
    ASSERT_GT(CountSamples(dataset.training), 200);
    const auto strengths = [&](const PackedGame& game) {
      return QuantisedStrengths(weights, game);
    };
    for (const PackedGame& game : dataset.training) {
      const SideValues shares = SharesOf(strengths(game), game, weights.scale);
      for (size_t i = 0; i < shares.size(); ++i) {
        ASSERT_THAT(shares[i],
                    testing::Pointwise(testing::DoubleNear(0.005), game.samples[i].target));
      }
    }
    EXPECT_NEAR(BestScale(strengths, dataset.training, Aim::kTarget), 3000, 50);
  }
}

TEST(DatasetTest, BlendsLaterScoresAndSkipsCaptures) {
  Game game(Variant::kQuatrochess);
  StoredGame stored = {.start_fen = game.start_fen(), .result = {1000, 0, 0, 0}};
  for (const char* text : {"a5a7", "b10b8", "n10n9", "n5n6", "a7b8"}) {
    stored.plies.push_back({game.ParseMove(text).value(), {0, 1000, 0, 0}});
    game.Play(stored.plies.back().move);
  }
  Dataset dataset;
  ASSERT_TRUE(AddToDataset(stored, {.lambda = 0.5, .stride = 2, .held_out = 0}, dataset).ok());
  const std::vector<Sample>& samples = dataset.training.at(0).samples;
  ASSERT_EQ(samples.size(), 2);
  EXPECT_FLOAT_EQ(samples[0].target[0], 1.0F / 32);
  EXPECT_FLOAT_EQ(samples[1].target[0], 1.0F / 8);
}

TEST(MeanOverGamesTest, RepeatingAGamesValueDoesNotShrinkTheError) {
  for (const double repeats : {1, 100}) {
    MeanOverGames mean;
    for (const double value : {0, 1, 0, 1}) mean.Add(value * repeats, repeats);
    EXPECT_DOUBLE_EQ(mean.Get().value, 0.5);
    EXPECT_DOUBLE_EQ(mean.Get().error, std::sqrt(1.0 / 12));
  }
}

class FitTest : public TuningTest {
 protected:
  // Mopping up fades the other terms out, so a hunt says next to nothing about them.
  TrainSettings SettingsFor(const Weights& truth, int games, int plies) {
    Dice dice(1);
    std::string bytes = EncodeHead({truth.variant});
    while (games > 0) {
      const StoredGame game = GameMadeWith(truth, 16, plies, dice);
      if (StartsAsHunt(truth.variant, game)) continue;
      bytes += EncodeGame(game);
      --games;
    }
    TrainSettings settings = TrainSettings::WithoutNet();
    settings.game_paths = {Save("games", bytes)};
    settings.weights_path = PathOf("weights");
    settings.report_path = PathOf("report");
    return settings;
  }
};

TEST_F(FitTest, WritesLinearWeightsAndAReport) {
  const Weights truth = GentleWeights(Variant::k4pcTeams);
  EXPECT_THAT(ErrorOf(Train(SettingsFor(truth, 0, 0), console())), HasSubstr("too few games"));

  const TrainSettings settings = SettingsFor(truth, 100, 20);
  ASSERT_EQ(ErrorOf(Train(settings, console())), "");
  EXPECT_FALSE(LoadWeights(settings.weights_path, truth.variant).value().net);
  EXPECT_THAT(out(), HasSubstr("0.4-0.5"));
  for (const char* plot : {"Change in the loss", "Actual score", "knight, ending"}) {
    EXPECT_THAT(BytesOf(settings.report_path), HasSubstr(plot));
  }
}

using SlowFitTest = FitTest;

TEST_F(SlowFitTest, LearnsTheSharesOfKnownWeights) {
  const Weights start = GentleWeights(Variant::kQuatrochess);
  Weights truth = start;
  truth.values[WeightIndex(Term::kMaterial, kCamel)].opening += 200;
  truth.values[WeightIndex(Term::kMaterial, kMann)].ending -= 150;
  truth.values[WeightIndex(Term::kPlacement, kRook, 1)].ending += 100;
  TrainSettings settings = SettingsFor(truth, 4000, 8);
  settings.start_path = Save("start", WriteWeights(start));
  settings.sampling = {.lambda = 0};
  settings.schedule.ridge = 0.1;
  ASSERT_EQ(ErrorOf(Train(settings, console())), "");
  const Weights fitted = LoadWeights(settings.weights_path, start.variant).value();
  // Material, placement and mobility overlap, so games tell only what they come to together.
  const Dataset dataset = LoadDataset(settings.game_paths, settings.sampling, console()).value();
  const auto held_out_loss = [&](const Weights& weights) {
    const auto strengths = [&](const PackedGame& game) {
      return QuantisedStrengths(weights, game);
    };
    const double scale = BestScale(strengths, dataset.held_out, Aim::kTarget);
    double loss = 0;
    for (const PackedGame& game : dataset.held_out) {
      loss += CrossEntropy(SharesOf(strengths(game), game, scale), game, Aim::kTarget);
    }
    return loss;
  };
  const double least = held_out_loss(truth);
  EXPECT_LT((held_out_loss(fitted) - least) / (held_out_loss(start) - least), 0.1);
}

}  // namespace
}  // namespace quatro
