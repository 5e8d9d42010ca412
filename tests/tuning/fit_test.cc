#include "tuning/fit/fit.h"

#include <numeric>

#include "eval/shares.h"
#include "eval/terms/mop_up.h"
#include "tests/tuning/fixtures.h"
#include "tests/tuning/made_games.h"

namespace quatro {
namespace {

bool StartsAsHunt(Variant variant, const StoredGame& game) {
  AttackMap map;
  map.Update(Game::FromFen(variant, game.start_fen).value().position());
  return FindHunt(map).part > 0;
}

// Mopping up fades the other terms out, so a hunt says next to nothing about them.
enum Hunts : uint8_t { kWithHunts, kWithoutHunts };

Dataset DatasetMadeWith(const Weights& truth, int games, int plies, double lambda,
                        Hunts hunts = kWithHunts) {
  Dice dice(1);
  Dataset dataset = {.variant = truth.variant};
  for (int i = 0; i < games; ++i) {
    StoredGame game = GameMadeWith(truth, 16, plies, dice);
    while (hunts == kWithoutHunts && StartsAsHunt(truth.variant, game)) {
      game = GameMadeWith(truth, 16, plies, dice);
    }
    EXPECT_EQ(ErrorOf(AddToDataset(game, {.lambda = lambda, .stride = 1}, dataset)), "");
  }
  return dataset;
}

// Scattered armies differ so much that the usual scale would leave no doubt of the winner.
Weights GentleWeights(Variant variant) {
  Weights weights = BuiltInWeights(variant);
  weights.scale = 3000;
  weights.net.reset();
  return weights;
}

TEST(ModelTest, AgreesWithTheEvaluationAlongAGame) {
  for (const Variant variant : kVariants) {
    const Weights weights = GentleWeights(variant);
    const Dataset dataset = DatasetMadeWith(weights, 20, 100, 0);
    ASSERT_GT(CountSamples(dataset.training), 200);
    for (const PackedGame& game : dataset.training) {
      const auto shares = Predict(Model::Of(weights), game);
      for (size_t i = 0; i < shares.size(); ++i) {
        ASSERT_THAT(shares[i],
                    testing::Pointwise(testing::DoubleNear(0.005), game.samples[i].target));
      }
    }
    EXPECT_NEAR(BestScale(Model::Of(weights).parameters, dataset.training, Aim::kTarget), 3000, 50);
  }
}

TEST(ModelTest, GradientIsTheObjectivesSlope) {
  for (const Variant variant : kVariants) {
    const Dataset dataset = DatasetMadeWith(GentleWeights(variant), 10, 100, 0.9);
    Model model = Model::Of(GentleWeights(variant));
    const Objective objective(dataset, model, {.ridge = 0.001});
    Dice dice(2);
    for (double& parameter : model.parameters) parameter += dice.Below(21) - 10;
    const Parameters gradient = objective.At(model).gradient;
    Model less = model;
    double expected = 0;
    for (int i = 0; i < kParameterCount; ++i) {
      const double step = (dice.Below(21) - 10) * 1e-3;
      model.parameters[i] += step;
      less.parameters[i] -= step;
      expected += 2 * step * gradient[i];
    }
    EXPECT_NEAR((objective.At(model).total - objective.At(less).total) / expected, 1, 1e-4);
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

TEST(PieceValueTest, AManGainsWhatHisSafeChecksCostTheEnemy) {
  Weights weights;
  std::vector<Usage> usage(kWeightCount);
  const auto use = [&](Term term, int worth, double count) {
    weights.values[WeightIndex(term, kQueen)].opening = worth;
    usage[WeightIndex(term, kQueen)].counts[0] = count;
  };
  use(Term::kMaterial, 900, 4);
  use(Term::kKingZoneAttacks, 10, 2);
  use(Term::kSafeChecks, -100, 1);
  const Parameters counts = AverageMan(kQueen, {0}, usage);
  const Parameters worths = Model::Of(weights).parameters;
  EXPECT_DOUBLE_EQ(std::inner_product(counts.begin(), counts.end(), worths.begin(), 0.0), 930);
}

TEST(MeanOverGamesTest, RepeatingAGamesValueDoesNotShrinkTheError) {
  for (const double repeats : {1, 100}) {
    MeanOverGames mean;
    for (const double value : {0, 1, 0, 1}) mean.Add(value * repeats, repeats);
    EXPECT_DOUBLE_EQ(mean.Get().value, 0.5);
    EXPECT_DOUBLE_EQ(mean.Get().error, std::sqrt(1.0 / 12));
  }
}

using SlowFitTest = TuningTest;

TEST_F(SlowFitTest, RecoversKnownWeightsFromTheirShares) {
  const Weights start = GentleWeights(Variant::kQuatrochess);
  Weights truth = start;
  const int camel = WeightIndex(Term::kMaterial, kCamel);
  const int mann = WeightIndex(Term::kMaterial, kMann);
  const int corner = WeightIndex(Term::kPlacement, kRook, 1);
  truth.values[camel].opening += 200;
  truth.values[mann].ending -= 150;
  truth.values[corner].ending += 100;
  const Dataset dataset = DatasetMadeWith(truth, 12'000, 8, 0, kWithoutHunts);
  const Fitted fitted = FitWeights(dataset, start, {.ridge = 1e-4}, console()).value();
  const auto change = [&](int weight, int Tapered::*half) {
    return fitted.weights.values[weight].*half - start.values[weight].*half;
  };
  EXPECT_NEAR(change(camel, &Tapered::opening), 200, 20);
  EXPECT_NEAR(change(camel, &Tapered::ending), 0, 20);
  EXPECT_NEAR(change(mann, &Tapered::ending), -150, 20);
  EXPECT_NEAR(change(corner, &Tapered::ending), 100, 20);
  EXPECT_NEAR(change(WeightIndex(Term::kMaterial, kKnight), &Tapered::opening), 0, 20);
}

TEST_F(SlowFitTest, RecoversKnownValuesFromResultsWithinItsErrors) {
  Weights truth = {.variant = Variant::kQuatrochessTeams, .scale = 1000};
  Weights start = truth;
  for (int kind = 0; kind < kKindCount; ++kind) {
    const int worth = kind == kKing ? 0 : 100 + 60 * kind;
    truth.values[WeightIndex(Term::kMaterial, kind)] = {worth, worth};
    start.values[WeightIndex(Term::kMaterial, kind)] = {450, 450};
  }
  const Dataset dataset = DatasetMadeWith(truth, 50'000, 1, 1, kWithoutHunts);
  const Fitted fitted = FitWeights(dataset, start, {}, console()).value();
  const double unit = static_cast<double>(truth.scale) / fitted.weights.scale;
  double squares = 0;
  ASSERT_EQ(fitted.piece_values.size(), 12);
  for (const PieceValue& value : fitted.piece_values) {
    const double miss = value.overall.value * unit - truth.at(Term::kMaterial, value.kind).opening;
    EXPECT_LT(value.overall.error * unit, 50);
    squares += std::pow(miss / (value.overall.error * unit), 2);
  }
  // The middle 99% of chi-squared with 12 degrees of freedom: the errors are the right size.
  EXPECT_THAT(squares, testing::AllOf(testing::Gt(3.07), testing::Lt(28.3)));
  EXPECT_GT(fitted.result_gain.value, 2 * fitted.result_gain.error);
  for (const Tenth& tenth : fitted.calibration) {
    EXPECT_NEAR(tenth.actual.value, tenth.predicted, 4 * tenth.actual.error);
  }
}

TEST_F(SlowFitTest, WritesWeightsAndAReport) {
  const Weights truth = GentleWeights(Variant::k4pcTeams);
  Dice dice(3);
  std::string bytes = EncodeHead({truth.variant});
  FitSettings settings = {.game_paths = {Save("games", bytes)},
                          .weights_path = PathOf("weights"),
                          .report_path = PathOf("report")};
  EXPECT_THAT(ErrorOf(Fit(settings, console())), HasSubstr("too few games"));

  for (int i = 0; i < 100; ++i) bytes += EncodeGame(GameMadeWith(truth, 10, 20, dice));
  Save("games", bytes);
  ASSERT_EQ(ErrorOf(Fit(settings, console())), "");
  EXPECT_EQ(ReadWeights(BytesOf(settings.weights_path)).value().at(0).variant, truth.variant);
  EXPECT_THAT(out(), HasSubstr("0.4-0.5"));
  for (const char* plot : {"Change in the loss", "Actual score", "Placement of the knight"}) {
    EXPECT_THAT(BytesOf(settings.report_path), HasSubstr(plot));
  }
}

}  // namespace
}  // namespace quatro
