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

// The least that a batch holds. The targets are so noisy that with plenty of games, larger batches
// end at a lower loss than more steps do.
constexpr int kChunksInABatch = 32;
constexpr int kPolicySamplesInABatch = 256;
constexpr int64_t kMostStepsInAnEpoch = 600;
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
  const size_t count = start.values().size();
  const int width = start.layout().width;
  Priors priors = {{start.values().begin(), start.values().end()},
                   std::vector<float>(count, stiffness * kHeadStiffness),
                   std::vector<float>(count, kHeadRateFactor)};
  std::fill_n(&priors.stiffnesses[start.layout().biases()], width, 0);
  for (int input = 0; input < kNetInputCount; ++input) {
    // An input that is counted many times over needs small weights, and small steps.
    const Usage& usage = dataset.usage[input];
    const auto size = static_cast<float>(usage.features > 0 ? usage.squares / usage.features : 1);
    const auto set = [&](int first, int length, float multiple, float rate_factor) {
      std::fill_n(&priors.stiffnesses[first], length, stiffness * multiple * size);
      std::fill_n(&priors.rate_factors[first], length, rate_factor / std::sqrt(size));
    };
    set(input * width, width, IsSquareInput(input) ? kSquareStiffness : 1, 1);
    if (input < kWeightCount) set(start.linear() + 2 * input, 2, 1, kLinearRateFactor);
  }
  return priors;
}

Priors ChoosePolicyPriors(const Dataset& dataset, PolicyModel start) {
  constexpr float kRidge = 20;  // Against the loss of one position.
  constexpr float kRateFactor = 3;
  const float stiffness = kRidge / static_cast<float>(1 + dataset.policy_training.size());
  return {{start.values().begin(), start.values().end()},
          std::vector<float>(PolicyNet::kSize, stiffness),
          std::vector<float>(PolicyNet::kSize, kRateFactor)};
}

// The standard shuffle differs between libraries.
std::vector<size_t> ShuffledChunks(size_t count, std::mt19937_64 random) {
  std::vector<size_t> order;
  while (order.size() < count) {
    order.push_back(order.size());
    std::swap(order.back(), order[random() % order.size()]);
  }
  return order;
}

}  // namespace

Trainer::Trainer(const Dataset& dataset, const Weights& start, const Schedule& schedule,
                 int threads)
    : dataset_(dataset),
      schedule_(schedule),
      threads_(std::min(threads, kChunksInABatch)),
      priors_(ChoosePriors(dataset, NetModel(start), schedule.ridge)),
      policy_priors_(ChoosePolicyPriors(dataset, PolicyModel(start.PolicyOrBuiltIn()))) {}

absl::Status Trainer::RunEpoch(NetModel& model, int epoch, const Note& note) const {
  const auto learn = [&](size_t chunk, std::span<float> gradient) {
    model.Loss(dataset_.training[chunk], gradient);
    return std::ssize(dataset_.training[chunk].samples);
  };
  return Descend({dataset_.training.size(), kChunksInABatch, priors_, learn}, model.values(), epoch,
                 note);
}

absl::Status Trainer::RunEpoch(PolicyModel& model, int epoch, const Note& note) const {
  const auto learn = [&](size_t sample, std::span<float> gradient) {
    model.Loss(dataset_.policy_training[sample], gradient);
    return 1;
  };
  return Descend({dataset_.policy_training.size(), kPolicySamplesInABatch, policy_priors_, learn},
                 model.values(), epoch, note);
}

absl::Status Trainer::Descend(const Course& course, std::span<float> values, int epoch,
                              const Note& note) const {
  const std::vector<size_t> order =
      ShuffledChunks(course.chunks, RandomStream(schedule_.seed, epoch + 1));
  const int64_t steps =
      std::min((std::ssize(order) + course.batch - 1) / course.batch, kMostStepsInAnEpoch);
  Adam adam(course.priors);
  std::vector gradients(threads_, std::vector<float>(values.size()));
  for (int64_t step = 0; step < steps; ++step) {
    int64_t samples = 0;
    const auto learn = [&](int64_t part, int /*thread*/) {
      std::ranges::fill(gradients[part], 0);
      int64_t count = 0;
      for (size_t i = step + part * steps; i < order.size(); i += threads_ * steps) {
        count += course.learn(order[i], gradients[part]);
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
    adam.Step(values, gradients[0], samples, rate);
    note(samples);
  }
  return absl::OkStatus();
}

}  // namespace quatro
