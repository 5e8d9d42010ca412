#include "tuning/train/train.h"

#include <cmath>

#include "tests/eval/motley_net.h"
#include "tests/tuning/fixtures.h"
#include "tests/tuning/made_games.h"
#include "tuning/files.h"
#include "tuning/random.h"
#include "tuning/train/checkpoint.h"

namespace quatro {
namespace {

Weights NettedWeights(Variant variant, int width = kNetWidths[0]) {
  Dice dice(4);
  Weights weights = BuiltInWeights(variant);
  weights.scale = 3000;
  weights.net = MotleyNet(dice, 40, width);
  return weights;
}

Dataset NetDataset(const Weights& truth, double lambda) {
  Dice dice(1);
  Dataset dataset = {.variant = truth.variant};
  const Sampling sampling = {.lambda = lambda, .stride = 1, .held_out = 0};
  for (int i = 0; i < 6; ++i) {
    EXPECT_TRUE(AddToDataset(GameMadeWith(truth, 16, 150, dice), sampling, dataset).ok());
  }
  return dataset;
}

TEST(NetModelTest, AgreesWithTheEngineAlongChunksOfGames) {
  for (const Variant variant : kVariants) {
    const Weights weights = NettedWeights(variant, kNetWidths[static_cast<int>(variant) % 3]);
    const NetModel model(weights);
    EXPECT_EQ(model.Quantised(weights.scale), weights);
    const Dataset dataset = NetDataset(weights, 0);
    ASSERT_GT(CountSamples(dataset.training), 100);
    for (const PackedGame& game : dataset.training) {
      const SideValues shares = SharesOf(QuantisedStrengths(weights, game), game, weights.scale);
      for (size_t i = 0; i < shares.size(); ++i) {
        ASSERT_THAT(shares[i],
                    testing::Pointwise(testing::DoubleNear(0.005), game.samples[i].target));
      }
      EXPECT_NEAR(model.Loss(game), CrossEntropy(shares, game, Aim::kTarget), 1e-4 * shares.size());
    }
  }
}

TEST(NetModelTest, EachLayersGradientMatchesFiniteDifferences) {
  for (const Variant variant : kVariants) {
    const NetModel model(NettedWeights(variant, kNetWidths[static_cast<int>(variant) % 2]));
    const NetLayout& net = model.layout();
    const std::array layers = {0,
                               kSquareInputs * net.width,
                               net.biases(),
                               net.hidden_weights(),
                               net.hidden_biases(),
                               net.outputs(),
                               model.linear(),
                               static_cast<int>(model.values().size())};
    const Dataset dataset = NetDataset(NettedWeights(variant), 0.99);
    std::vector<float> gradient(model.values().size());
    for (const PackedGame& game : dataset.training) model.Loss(game, gradient);
    for (size_t layer = 0; layer + 1 < layers.size(); ++layer) {
      // Uphill, so that the parameters' effects do not cancel.
      NetModel more = model;
      NetModel less = model;
      double expected = 0;
      for (int i = layers[layer]; i < layers[layer + 1]; ++i) {
        const float step = std::copysign(2e-4F, gradient[i]);
        expected += double{gradient[i]} * ((more.values()[i] += step) - (less.values()[i] -= step));
      }
      double found = 0;
      for (const PackedGame& game : dataset.training) found += more.Loss(game) - less.Loss(game);
      EXPECT_NEAR(found / expected, 1, 0.03) << VariantName(variant) << ", layer " << layer;
    }
  }
}

TEST(LossTest, ADuelsSlopesMatchFiniteDifferencesOnEachSideOfTheBend) {
  PackedGame game;
  game.is_duel = true;
  game.samples.push_back({.target = {0, 0.3F, 0, 0.7F}, .sides = SeatSet::Of(1) | SeatSet::Of(3)});
  const auto loss = [&](const SideValues& strengths) {
    return CrossEntropy(SharesOf(strengths, game, 1), game, Aim::kTarget);
  };
  constexpr double kStep = 1e-5;
  for (const double lead : {-2.0, -0.76, -0.74, 0.1, 0.74, 0.76}) {
    const SideValues strengths = {{0, 5 + lead, 0, 5}};
    const SideValues slopes = SlopesOf(strengths, SharesOf(strengths, game, 1), game);
    for (const Seat side : game.samples[0].sides) {
      SideValues more = strengths;
      more[0][side] += kStep;
      EXPECT_NEAR(slopes[0][side], (loss(more) - loss(strengths)) / kStep, 1e-4) << lead;
    }
  }
}

TEST(NetModelTest, EveryHiddenUnitOfANewNetCanLearn) {
  Weights weights = NettedWeights(Variant::k4pcTeams);
  const Dataset dataset = NetDataset(weights, 0.99);
  std::mt19937_64 random = RandomStream(1, 0);
  for (const int width : kNetWidths) {
    weights.net = RandomNet(width, random);
    const NetModel model(weights);
    std::vector<float> gradient(model.values().size());
    for (const PackedGame& game : dataset.training) model.Loss(game, gradient);
    for (int unit = 0; unit < Net::kHidden; ++unit) {
      EXPECT_NE(gradient[model.layout().outputs() + unit], 0) << width << ", unit " << unit;
    }
  }
}

TEST(NetModelTest, AWiderNetStartsWithTheSameStrengths) {
  Dice dice(5);
  std::mt19937_64 random = RandomStream(1, 0);
  const Net narrow = MotleyNet(dice, 40);
  const Game game = PlayRandomly(Game(Variant::kQuatrochess), 40, dice);
  for (const int width : {64, 128}) {
    const Net wide = Resized(narrow, width, random);
    EXPECT_EQ(NetCorrections(game.position(), wide), NetCorrections(game.position(), narrow));
    EXPECT_EQ(Resized(wide, narrow.width, random), narrow);
  }
}

class TrainTest : public TuningTest {
 protected:
  // The games are scored by weights with a net, and training starts from the same without one.
  TrainSettings Settings() {
    Weights weights = NettedWeights(Variant::kQuatrochessTeams);
    Dice dice(1);
    std::string games = EncodeHead({weights.variant, "by lot"});
    for (int i = 0; i < 100; ++i) games += EncodeGame(GameMadeWith(weights, 16, 12, dice));
    weights.net.reset();
    return {.game_paths = {Save("games", games)},
            .start_path = Save("start", WriteWeights(weights)),
            .weights_path = PathOf("net"),
            .report_path = PathOf("net.html"),
            .sampling = {.lambda = 0, .stride = 1, .held_out = 0.3},
            .schedule = {.epochs = 3},
            .threads = 2};
  }
};

TEST_F(TrainTest, FitsTheScaleToHeldOutGamesOnlyIfTheyAreMany) {
  const Weights truth = NettedWeights(Variant::kQuatrochessTeams);
  TrainSettings settings = Settings();
  settings.sampling.held_out = 0.5;
  settings.schedule.epochs = 1;
  const auto scale = [&](int count, bool draws_held_out) {
    Dice dice(1);
    std::string games = EncodeHead({truth.variant, "by lot"});
    for (int i = 0; i < count; ++i) {
      StoredGame game = GameMadeWith(truth, 16, 3, dice);
      const bool is_held_out = Checksum(game.start_fen) >> 31 == 0;
      if (draws_held_out && is_held_out) game.result = {250, 250, 250, 250};
      games += EncodeGame(game);
    }
    settings.game_paths = {Save("games", games)};
    EXPECT_EQ(ErrorOf(Train(settings, console())), "");
    return LoadWeights(settings.weights_path, truth.variant).value().scale;
  };
  EXPECT_EQ(scale(60, true), scale(60, false));
  EXPECT_GT(scale(3000, true), scale(3000, false)) << out();
}

TEST_F(TrainTest, LearnsAndGoesOnFromItsCheckpointToTheSameBytes) {
  TrainSettings settings = Settings();
  settings.width = 64;
  ASSERT_EQ(ErrorOf(Train(settings, console())), "");
  const std::string whole = BytesOf(PathOf("net"));
  EXPECT_EQ(LoadWeights(PathOf("net"), Variant::kQuatrochessTeams).value().net.value().width, 64);
  EXPECT_THAT(BytesOf(PathOf("net.html")), HasSubstr("Actual score in held-out games"));
  EXPECT_FALSE(std::filesystem::exists(PathOf("net.checkpoint")));

  // A run that cannot write its report leaves the checkpoint before its last epoch.
  settings.report_path = "/dev/full";
  ASSERT_THAT(ErrorOf(Train(settings, console())), HasSubstr("No space left"));
  const Checkpoint checkpoint = Checkpoint::Read(BytesOf(PathOf("net.checkpoint"))).value();
  EXPECT_EQ(checkpoint.epochs_done(), 2);
  EXPECT_LT(checkpoint.training_losses.back(), checkpoint.training_losses.front());

  settings.report_path = PathOf("net.html");
  settings.schedule.seed = 2;
  EXPECT_THAT(ErrorOf(Train(settings, console())), HasSubstr("net.checkpoint is of another run"));
  settings.schedule.seed = 1;
  std::filesystem::remove(PathOf("net"));
  ASSERT_EQ(ErrorOf(Train(settings, console())), "");
  EXPECT_TRUE(BytesOf(PathOf("net")) == whole);
}

TEST_F(TrainTest, ANewNetStartsUntrainedAndItsCheckpointSaysSo) {
  const Weights truth = NettedWeights(Variant::kQuatrochessTeams);
  TrainSettings settings = Settings();
  settings.start_path = Save("truth", WriteWeights(truth));
  settings.schedule = {.epochs = 2, .rate = 1e-6};
  const auto outputs = [&](bool new_net) {
    settings.new_net = new_net;
    EXPECT_EQ(ErrorOf(Train(settings, console())), "");
    const Net net = LoadWeights(settings.weights_path, truth.variant).value().net.value();
    return std::vector(net.values.begin() + net.outputs(), net.values.end());
  };
  EXPECT_THAT(outputs(false), testing::Contains(testing::Ne(0)));
  EXPECT_THAT(outputs(true), testing::Each(0));

  settings.report_path = "/dev/full";
  ASSERT_THAT(ErrorOf(Train(settings, console())), HasSubstr("No space left"));
  settings.new_net = false;
  EXPECT_THAT(ErrorOf(Train(settings, console())), HasSubstr(", new net): remove it"));
}

TEST_F(TrainTest, GoesOnFromACheckpointThoughTheBuiltInWeightsOrTheirFormatChanged) {
  TrainSettings settings = Settings();
  settings.report_path = "/dev/full";
  ASSERT_THAT(ErrorOf(Train(settings, console())), HasSubstr("No space left"));
  std::string checkpoint = BytesOf(PathOf("net.checkpoint"));
  checkpoint.replace(checkpoint.find(": 3 epochs") - 8, 8, "0123abcd");
  settings.report_path = PathOf("net.html");
  const auto resume = [&](const std::string& start_path) {
    Save("net.checkpoint", checkpoint);
    settings.start_path = start_path;
    return ErrorOf(Train(settings, console()));
  };
  EXPECT_EQ(resume(PathOf("start")), "");
  EXPECT_THAT(out(), HasSubstr("From weights 0123abcd"));
  EXPECT_EQ(resume(""), "");
  EXPECT_THAT(out(), HasSubstr("began from other weights"));
  const Weights other = BuiltInWeights(Variant::kQuatrochessTeams);
  EXPECT_THAT(resume(Save("other", WriteWeights(other))), HasSubstr("is of another run"));
}

TEST_F(TrainTest, ReadsEveryVersionOfTheGames) {
  for (const char* version : {"1", "2", "3", "4", "5"}) {
    const std::string path =
        std::string(QUATRO_SOURCE_DIR "/tests/data/tuning/version-") + version + ".games";
    const auto dataset = LoadDataset({&path, 1}, {.held_out = 0}, console());
    EXPECT_GT(CountSamples(dataset.value().training), 0) << version;
  }
}

TEST(CheckpointTest, OpensVersionOneAndNamesADamagedLine) {
  std::string text = BytesOf(QUATRO_SOURCE_DIR "/tests/data/tuning/version-1.checkpoint");
  const Checkpoint checkpoint = Checkpoint::Read(text).value();
  EXPECT_THAT(checkpoint.held_out_losses, testing::ElementsAre(1.375, 1.25));
  EXPECT_EQ(checkpoint.weights, ReadWeights(text).value().at(0));
  EXPECT_EQ(Checkpoint::Read(checkpoint.Write()).value(), checkpoint);
  text.replace(text.find("1.125"), 5, "nan");
  EXPECT_THAT(ErrorOf(Checkpoint::Read(text).status()), HasSubstr("line 4"));
}

}  // namespace
}  // namespace quatro
