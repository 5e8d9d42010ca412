#include "tuning/fit/fit.h"

#include "absl/strings/str_format.h"
#include "base/os/output_file.h"
#include "base/status_macros.h"
#include "tuning/files.h"
#include "tuning/fit/minimise.h"
#include "tuning/fit/report.h"

namespace quatro {
namespace {

Model Rescaled(Model model, const Dataset& dataset, Aim aim) {
  model.scale = BestScale(model.parameters, dataset.training, aim);
  return model;
}

absl::StatusOr<Model> Descend(const Objective& objective, const Dataset& dataset, Fitted& fitted,
                              const Console& console) {
  Progress progress(console, "steps", kMostFitSteps);
  const auto note = [&](const Model& model, double loss) {
    progress.Update(std::ssize(fitted.training_losses));
    fitted.training_losses.push_back(loss);
    fitted.held_out_losses.push_back(MeanLoss(model, dataset.held_out, Aim::kTarget));
  };
  note(objective.start(), MeanLoss(objective.start(), dataset.training, Aim::kTarget));
  absl::StatusOr<Model> model = Minimise(objective, note);
  progress.EndWith(absl::StrFormat("%d steps.\n", fitted.training_losses.size() - 1));
  return model;
}

Estimate Gain(const Model& before, const Model& after, std::span<const PackedGame> games) {
  MeanOverGames gain;
  for (const PackedGame& game : games) {
    gain.Add(GameLoss(before, game, Aim::kResult) - GameLoss(after, game, Aim::kResult),
             static_cast<double>(game.samples.size()));
  }
  return gain.Get();
}

}  // namespace

absl::StatusOr<Fitted> FitWeights(const Dataset& dataset, const Weights& start,
                                  const Restraint& restraint, const Console& console) {
  RETURN_IF_ERROR(CheckSize(dataset));
  const Objective objective(dataset, Rescaled(Model::Of(start), dataset, Aim::kTarget), restraint);
  Fitted fitted;
  ASSIGN_OR_RETURN(const Model best, Descend(objective, dataset, fitted, console));
  ASSIGN_OR_RETURN(auto values, EstimatePieceValues(objective, best, dataset.usage));
  fitted.piece_values = std::move(values);

  const Model whole = Model::Of(best.Rounded(dataset.variant));
  fitted.weights = Rescaled(whole, dataset, Aim::kResult).Rounded(dataset.variant);
  const Model written = Model::Of(fitted.weights);
  fitted.result_loss = MeanLoss(written, dataset.held_out, Aim::kResult);
  fitted.result_gain =
      Gain(Rescaled(objective.start(), dataset, Aim::kResult), written, dataset.held_out);
  fitted.calibration =
      Calibrate([&](const PackedGame& game) { return Predict(written, game); }, dataset.held_out);
  return fitted;
}

absl::Status Fit(const FitSettings& settings, const Console& console) {
  RETURN_IF_ERROR(
      CheckWeightsAndReport(settings.weights_path, settings.report_path, settings.game_paths));
  ASSIGN_OR_RETURN(const auto dataset,
                   LoadDataset(settings.game_paths, settings.sampling, console));
  ASSIGN_OR_RETURN(const Weights start, LoadWeights(settings.start_path, dataset.variant));
  ASSIGN_OR_RETURN(const Fitted fitted, FitWeights(dataset, start, settings.restraint, console));

  console.out << TextReport(settings, dataset, fitted);
  absl::Status status = ReplaceFile(settings.weights_path, WriteWeights(fitted.weights));
  status.Update(ReplaceFile(settings.report_path, HtmlReport(settings, dataset, fitted)));
  if (!status.ok()) return status;
  console.out << "\nWrote " << settings.weights_path << " and " << settings.report_path << ".\n";
  return status;
}

}  // namespace quatro
