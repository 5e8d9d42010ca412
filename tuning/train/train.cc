#include "tuning/train/train.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <optional>
#include <utility>

#include "base/decode.h"
#include "base/os/output_file.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "eval/shares.h"
#include "tuning/files.h"
#include "tuning/plots.h"
#include "tuning/random.h"
#include "tuning/train/calibration.h"
#include "tuning/train/checkpoint.h"

namespace quatro {
namespace {

// So many of the training chunks stand for all, where a mean is wanted.
constexpr size_t kChunksForAMean = 10'000;

std::vector<PackedGame> EvenSample(std::span<const PackedGame> games) {
  std::vector<PackedGame> sample;
  const size_t stride = 1 + games.size() / kChunksForAMean;
  for (size_t i = 0; i < games.size(); i += stride) sample.push_back(games[i]);
  return sample;
}

Estimate MeanPerSample(std::span<const PackedGame> games,
                       const std::function<double(const PackedGame&)>& sum_of) {
  MeanOverGames mean;
  for (const PackedGame& game : games) mean.Add(sum_of(game), game.samples.size());
  return mean.Get();
}

// The positions whose shares come from these weights, or all if the duel's give every one.
std::vector<PackedGame> Evaluated(const Weights& weights, std::span<const PackedGame> games) {
  std::vector<PackedGame> own;
  if (weights.duel != nullptr) own = BeforeDuels(games);
  if (own.empty()) own.assign(games.begin(), games.end());
  return own;
}

SideValues QuantisedShares(const Weights& weights, const PackedGame& game) {
  return SharesOf(QuantisedStrengths(weights, game), game, weights.scale);
}

double QuantisedLoss(const Weights& weights, const PackedGame& game, Aim aim) {
  return CrossEntropy(QuantisedShares(weights, game), game, aim);
}

std::string PolicyOverview(const Dataset& dataset, const PolicyNet& before,
                           const PolicyNet& after) {
  const auto measure = [&](const PolicyModel& model) {
    double loss = 0;
    double hits = 0;
    for (const PolicySample& sample : dataset.policy_held_out) {
      loss += model.Loss(sample);
      const std::vector<float> odds = model.Odds(sample);
      const auto first = std::ranges::max_element(odds) - odds.begin();
      hits += sample.sums[sample.first_move + first].visits == UINT8_MAX ? 1 : 0;
    }
    const auto count = static_cast<double>(std::max<size_t>(dataset.policy_held_out.size(), 1));
    return std::pair(loss / count, 100 * hits / count);
  };
  const auto [first_loss, first_hits] = measure(PolicyModel(before));
  const auto [last_loss, last_hits] = measure(PolicyModel(after));
  return absl::StrFormat(
      "The policy: %d positions fitted and %d held out. On those, its loss is %.4f to %.4f,\n"
      "and its first choice is the search's in %.1f%% to %.1f%%.\n",
      dataset.policy_training.size(), dataset.policy_held_out.size(), first_loss, last_loss,
      first_hits, last_hits);
}

class TrainingRun {
 public:
  TrainingRun(const TrainSettings& settings, const Dataset& dataset, Weights start)
      : settings_(settings),
        dataset_(dataset),
        sample_(EvenSample(dataset.training)),
        start_(std::move(start)) {
    std::mt19937_64 random = RandomStream(settings.schedule.seed, 0);
    const int width = settings.width.value_or(start_.NetOrZeros().width);
    if (!start_.net) start_.net = RandomNet(width, random);
    if (start_.net->width != width) start_.net = Resized(*start_.net, width, random);
    if (!settings.with_net) {
      start_.net.reset();
      start_.policy.reset();
    }
    if (trains_policy() && !start_.policy) {
      start_.policy = BuiltInWeights(start_.variant).policy.value_or(RandomPolicy(random));
    }
    earlier_ = start_;
    if (settings.new_net) start_.net = RandomNet(width, random);
  }

  absl::Status Resume(const std::string& path, const Console& console) {
    checkpoint_ = {.recipe = Recipe()};
    Keep(start_);
    if (!HoldsState(path)) return absl::OkStatus();
    ASSIGN_OR_RETURN(const std::string text, ReadTextFile(path, kMostWeightsMebibytes));
    absl::StatusOr<Checkpoint> read = Checkpoint::Read(text);
    if (!read.ok()) return Refusal("%s: %s", path, read.status().message());
    // The weights' checksum changes with their format, but their loss does not. The built-in
    // weights change with the release, which is not the user's doing.
    const bool same_start =
        std::abs(read->training_losses.front() - checkpoint_.training_losses.front()) < 1e-9;
    if (read->Settings() != checkpoint_.Settings() || read->weights.variant != start_.variant ||
        read->weights.net.has_value() != settings_.with_net ||
        (settings_.width && read->weights.NetOrZeros().width != settings_.width) ||
        read->epochs_done() >= settings_.schedule.epochs ||
        !(same_start || settings_.start_path.empty())) {
      return Refusal("%s is of another run (%s): remove it, or name another --out", path,
                     read->recipe);
    }
    if (!same_start) {
      console.out
          << path
          << " began from other weights than the built-in ones. Training goes on from it.\n";
    }
    checkpoint_ = *std::move(read);
    return absl::OkStatus();
  }

  absl::StatusOr<NetModel> Descend(const std::string& path, const Console& console) {
    const int epochs = settings_.schedule.epochs;
    // The built-in net may have become wider since the checkpoint was made.
    const bool fits = start_.NetOrZeros().width == checkpoint_.weights.NetOrZeros().width;
    const Weights& centre = fits ? start_ : checkpoint_.weights;
    const Trainer trainer(dataset_, centre, settings_.schedule, settings_.threads);
    const int64_t samples = CountSamples(dataset_.training) + std::ssize(dataset_.policy_training);
    int64_t done = checkpoint_.epochs_done() * samples;
    Progress progress(console, "positions", epochs * samples, done);
    const auto note = [&](int64_t more) { progress.Update(done += more); };
    while (true) {
      if (trains_policy()) {
        PolicyModel policy(checkpoint_.weights.PolicyOrBuiltIn());
        RETURN_IF_ERROR(trainer.RunEpoch(policy, checkpoint_.epochs_done(), note));
        checkpoint_.weights.policy = policy.Quantised();
      }
      NetModel model(checkpoint_.weights);
      RETURN_IF_ERROR(trainer.RunEpoch(model, checkpoint_.epochs_done(), note));
      Keep(model.Quantised(start_.scale));
      if (checkpoint_.epochs_done() == epochs) return model;
      if (!path.empty()) RETURN_IF_ERROR(ReplaceFile(path, checkpoint_.Write()));
    }
  }

  // The pieces keep their size in units of strength, which the search's margins rely on. The scale
  // is then fitted to results alone, so that the shares come true.
  Weights Finished(const NetModel& model) const {
    // A duel's weights know nothing of the start position, which PawnWorth() measures.
    const int unit = settings_.sampling.duels
                         ? start_.scale
                         : start_.scale * PawnWorth(earlier_) / PawnWorth(checkpoint_.weights);
    Weights weights = model.Quantised(
        std::clamp(std::clamp(unit, start_.scale / 2, 2 * start_.scale), 1, Weights::kLargest));
    const auto strengths = [&](const PackedGame& game) {
      return QuantisedStrengths(weights, game);
    };
    // A net remembers how its own games ended, which makes it too sure. But the luck of a few
    // held-out games would mislead more.
    constexpr size_t kEnoughGames = 500;
    const bool has_enough = settings_.with_net && dataset_.held_out.size() >= kEnoughGames;
    const std::vector<PackedGame>& games = has_enough ? dataset_.held_out : sample_;
    weights.scale = static_cast<int>(
        std::lround(BestScale(strengths, Evaluated(weights, games), Aim::kResult)));
    return weights;
  }

  std::string Overview(const NetModel& model, const Weights& weights) const {
    const std::vector<double>& held_out = checkpoint_.held_out_losses;
    const auto mean = [&](auto sum_of) { return MeanPerSample(dataset_.held_out, sum_of); };
    const Estimate unrounded = mean([&](const PackedGame& game) { return model.Loss(game); });
    const Estimate loss =
        mean([&](const PackedGame& game) { return QuantisedLoss(weights, game, Aim::kResult); });
    const Estimate gain = mean([&](const PackedGame& game) {
      return QuantisedLoss(earlier_, game, Aim::kResult) -
             QuantisedLoss(weights, game, Aim::kResult);
    });
    return Describe(dataset_) +
           absl::StrFormat(
               "%s. The scale is %d.\n"
               "Loss against the targets: %.5f to %.5f; held out, %.5f to %.5f.\n"
               "Quantising adds %.6f to the last.\n"
               "Loss against held-out results: %.5f, a gain of %.5f +- %.5f.\n"
               "Each +- is one standard error, with the game as the unit.\n",
               checkpoint_.recipe, weights.scale, checkpoint_.training_losses.front(),
               checkpoint_.training_losses.back(), held_out.front(), held_out.back(),
               held_out.back() - unrounded.value, loss.value, gain.value, gain.error) +
           (trains_policy()
                ? PolicyOverview(dataset_, start_.PolicyOrBuiltIn(), weights.PolicyOrBuiltIn())
                : "");
  }

  const Checkpoint& checkpoint() const { return checkpoint_; }

 private:
  bool trains_policy() const { return !dataset_.policy_training.empty(); }

  std::string Recipe() const {
    const auto& [epochs, rate, ridge, seed] = settings_.schedule;
    const Sampling& sampling = settings_.sampling;
    return absl::StrFormat(
               "From weights %08x: %d epochs of %d positions, lambda %g, stride %d, rate %g, ridge "
               "%g, "
               "seed %d",
               Checksum(WriteWeights(start_)), epochs, CountSamples(dataset_.training),
               sampling.lambda, sampling.stride, rate, ridge, seed) +
           (settings_.new_net ? ", new net" : "") +
           (sampling.duels ? absl::StrFormat(", duels, discount %g", sampling.discount) : "");
  }

  void Keep(const Weights& weights) {
    const auto loss = [&](const PackedGame& game) {
      return QuantisedLoss(weights, game, Aim::kTarget);
    };
    checkpoint_.training_losses.push_back(MeanPerSample(sample_, loss).value);
    checkpoint_.held_out_losses.push_back(MeanPerSample(dataset_.held_out, loss).value);
    checkpoint_.weights = weights;
  }

  const TrainSettings& settings_;
  const Dataset& dataset_;
  std::vector<PackedGame> sample_;
  Weights start_;
  Weights earlier_;  // The same, but with the net that a new one replaces.
  Checkpoint checkpoint_;
};

// The duel's weights in the units that they were trained in, or else the others, to begin with.
Weights DuelToTrain(const Weights& weights) {
  Weights duel = weights.duel != nullptr ? *weights.duel : weights;
  duel.scale = weights.scale;
  duel.policy.reset();
  // A duel's net does as well without the squares, which are most of a net's size.
  if (duel.net) {
    const auto vector_of = [&](int input) { return &duel.net->values[input * duel.net->width]; };
    std::fill(vector_of(kSquareInputs), vector_of(kAttackedInputs), 0);
  }
  duel.is_duel = false;  // A checkpoint holds them alone.
  return duel;
}

// The text of the weights that are in the file for other variants, which must not be lost.
std::string OtherVariants(const std::string& path, Variant variant) {
  if (IsStream(path)) return "";
  std::string text;
  for (const Weights& weights : ReadWeightsFile(path).value_or(std::vector<Weights>())) {
    if (weights.variant != variant) text += "\n" + WriteWeights(weights);
  }
  return text;
}

// A title may stand before the format's name. A checkpoint has one, but holds more than weights.
bool IsWeightsFile(std::string_view head) {
  const auto names_format = [](auto line) { return Trim(line).starts_with("quatro-weights "); };
  return !head.starts_with("quatro-checkpoint") &&
         std::ranges::any_of(Split(head, '\n'), names_format);
}

}  // namespace

absl::Status Train(const TrainSettings& settings, const Console& console) {
  std::vector<std::string> others = settings.game_paths;
  RETURN_IF_ERROR(CheckOutput(settings.weights_path, {"a weights file", IsWeightsFile}, others));
  others.push_back(settings.weights_path);
  RETURN_IF_ERROR(CheckOutput(settings.report_path, ReportKind(), others));
  // Nothing can lie beside a pipe.
  const std::string checkpoint_path =
      IsStream(settings.weights_path) ? "" : settings.weights_path + ".checkpoint";
  std::optional<AppendFile> lock;
  if (!checkpoint_path.empty()) {
    ASSIGN_OR_RETURN(lock, LockState(checkpoint_path));
  }
  RETURN_IF_ERROR(CheckOutput(checkpoint_path,
                              OutputKind::StartingWith("a checkpoint", "quatro-checkpoint "),
                              std::array{settings.start_path, settings.report_path}));
  ASSIGN_OR_RETURN(const auto dataset,
                   LoadDataset(settings.game_paths, settings.sampling, console));
  RETURN_IF_ERROR(CheckSize(dataset));
  ASSIGN_OR_RETURN(const Weights start, LoadWeights(settings.start_path, dataset.variant));

  const bool duels = settings.sampling.duels;
  if (duels && ScoresPoints(dataset.variant)) {
    return Refusal("--duels: %s has none", VariantName(dataset.variant));
  }
  TrainingRun run(settings, dataset, duels ? DuelToTrain(start) : start);
  RETURN_IF_ERROR(run.Resume(checkpoint_path, console));
  ASSIGN_OR_RETURN(const NetModel model, run.Descend(checkpoint_path, console));
  const Weights weights = run.Finished(model);

  const std::string overview = run.Overview(model, weights);
  const std::vector<Tenth> tenths =
      Calibrate([&](const PackedGame& game) { return QuantisedShares(weights, game); },
                Evaluated(weights, dataset.held_out));
  console.out << overview << '\n' << CalibrationTable(tenths);
  const std::string report = absl::StrFormat(
      "<pre>%s</pre>\n%s%s<pre>%s</pre>\n%s", overview,
      PlotLosses(run.checkpoint().training_losses, run.checkpoint().held_out_losses),
      PlotCalibration(tenths), CalibrationTable(tenths),
      weights.net ? "" : PlotPlacements(weights));
  RETURN_IF_ERROR(ReplaceFile(settings.weights_path,
                              WriteWeights(duels ? start.WithDuel(weights) : weights) +
                                  OtherVariants(settings.weights_path, dataset.variant)));
  RETURN_IF_ERROR(ReplaceFile(settings.report_path, ReportPage("Trained weights", report)));
  std::error_code ignored;
  std::filesystem::remove(checkpoint_path, ignored);
  console.out << "\nWrote " << settings.weights_path << " and " << settings.report_path << ".\n";
  return absl::OkStatus();
}

}  // namespace quatro
