#include "tuning/train/trainer.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/status_macros.h"
#include "tuning/in_order.h"
#include "tuning/random.h"

namespace quatro {
namespace {

constexpr int kChunksInABatch = 32;
// Adam starts each epoch afresh, and its first steps are blind.
constexpr int kWarmUpSteps = 30;

// As multiples of the ridge. A square is seen too seldom to be believed as readily as a term.
constexpr float kSquareStiffness = 30;
constexpr float kHeadStiffness = 0.1F;
// As multiples of the rate. The terms' weights start near their best, and the head far from it.
constexpr float kHeadRateFactor = 4;
constexpr float kLinearRateFactor = 0.3F;

Priors ChoosePriors(const Dataset& dataset, const NetModel& start, double ridge) {
  const auto stiffness = static_cast<float>(ridge / dataset.training_games);
  Priors priors = {std::vector<float>(NetModel::kSize),
                   std::vector<float>(NetModel::kSize, stiffness * kHeadStiffness),
                   std::vector<float>(NetModel::kSize, kHeadRateFactor)};
  std::ranges::copy(start.values().subspan(NetModel::kLinear),
                    priors.centres.begin() + NetModel::kLinear);
  std::fill_n(&priors.stiffnesses[Net::kBiases], Net::kWidth, 0);
  for (int input = 0; input < kNetInputCount; ++input) {
    // An input that is counted many times over needs small weights, and small steps.
    const Usage& usage = dataset.usage[input];
    const auto size = static_cast<float>(usage.features > 0 ? usage.squares / usage.features : 1);
    const auto set = [&](int first, int count, float multiple, float rate_factor) {
      std::fill_n(&priors.stiffnesses[first], count, stiffness * multiple * size);
      std::fill_n(&priors.rate_factors[first], count, rate_factor / std::sqrt(size));
    };
    const bool is_square = input >= kSquareInputs && input < kAttackedInputs;
    set(input * Net::kWidth, Net::kWidth, is_square ? kSquareStiffness : 1, 1);
    if (input < kWeightCount) set(NetModel::kLinear + 2 * input, 2, 1, kLinearRateFactor);
  }
  return priors;
}

// The standard shuffle differs between libraries.
std::vector<const PackedGame*> Shuffled(std::span<const PackedGame> games, std::mt19937_64 random) {
  std::vector<const PackedGame*> order;
  for (const PackedGame& game : games) {
    order.push_back(&game);
    std::swap(order.back(), order[random() % order.size()]);
  }
  return order;
}

}  // namespace

Trainer::Trainer(const Dataset& dataset, const NetModel& start, const Schedule& schedule,
                 int threads)
    : dataset_(dataset),
      schedule_(schedule),
      threads_(std::min(threads, kChunksInABatch)),
      priors_(ChoosePriors(dataset, start, schedule.ridge)) {}

absl::Status Trainer::RunEpoch(NetModel& model, int epoch,
                               const std::function<void(int64_t)>& note) const {
  const std::vector<const PackedGame*> order =
      Shuffled(dataset_.training, RandomStream(schedule_.seed, epoch + 1));
  const int64_t steps = (std::ssize(order) + kChunksInABatch - 1) / kChunksInABatch;
  Adam adam(priors_);
  std::vector gradients(threads_, std::vector<float>(NetModel::kSize));
  for (int64_t step = 0; step < steps; ++step) {
    int64_t samples = 0;
    const auto learn = [&](int64_t part, int /*thread*/) {
      std::ranges::fill(gradients[part], 0);
      int64_t count = 0;
      for (size_t i = step + part * steps; i < order.size(); i += threads_ * steps) {
        model.Loss(*order[i], gradients[part]);
        count += std::ssize(order[i]->samples);
      }
      return count;
    };
    RETURN_IF_ERROR(PlayInOrder<int64_t>(0, threads_, threads_, learn, [&](int64_t count) {
      samples += count;
      return absl::OkStatus();
    }));
    for (int part = 1; part < threads_; ++part) {
      std::ranges::transform(gradients[0], gradients[part], gradients[0].begin(), std::plus());
    }
    const double done = (epoch + static_cast<double>(step) / steps) / schedule_.epochs;
    const double warm_up = std::min(1.0, (step + 1.0) / std::min<int64_t>(kWarmUpSteps, steps));
    const double rate = schedule_.rate * warm_up * (1 + std::cos(std::numbers::pi * done)) / 2;
    adam.Step(model.values(), gradients[0], samples, rate);
    note(samples);
  }
  return absl::OkStatus();
}

}  // namespace quatro
