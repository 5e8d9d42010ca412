#include "tuning/fit/report.h"

#include "absl/strings/str_format.h"
#include "tuning/fit/plots.h"

namespace quatro {
namespace {

std::string Overview(const FitSettings& settings, const Dataset& dataset, const Fitted& fitted) {
  std::string text = Describe(dataset);
  absl::StrAppendFormat(&text, "Lambda %g, stride %d, ridge %g, smoothing %g. The scale is %d.\n",
                        settings.sampling.lambda, settings.sampling.stride,
                        settings.restraint.ridge, settings.restraint.smoothing,
                        fitted.weights.scale);
  absl::StrAppendFormat(&text, "Loss against the targets: %.5f to %.5f; held out, %.5f to %.5f.\n",
                        fitted.training_losses.front(), fitted.training_losses.back(),
                        fitted.held_out_losses.front(), fitted.held_out_losses.back());
  absl::StrAppendFormat(&text, "Loss against held-out results: %.5f, a gain of %.5f +- %.5f.\n",
                        fitted.result_loss, fitted.result_gain.value, fitted.result_gain.error);
  return text + "Each +- is one standard error, with the game as the unit.\n";
}

std::string ValueTable(std::span<const PieceValue> values) {
  std::string text = absl::StrFormat("%-10s%14s%14s%14s\n", "man", "opening", "ending", "overall");
  for (const PieceValue& value : values) {
    absl::StrAppendFormat(&text, "%-10s", KindName(value.kind));
    for (const Estimate& estimate : {value.opening, value.ending, value.overall}) {
      text += std::isnan(estimate.value)
                  ? absl::StrFormat("%14s", "unseen")
                  : absl::StrFormat("%7.0f +- %3.0f", estimate.value, estimate.error);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

std::string TextReport(const FitSettings& settings, const Dataset& dataset, const Fitted& fitted) {
  return Overview(settings, dataset, fitted) + '\n' + CalibrationTable(fitted.calibration) + '\n' +
         ValueTable(fitted.piece_values);
}

std::string HtmlReport(const FitSettings& settings, const Dataset& dataset, const Fitted& fitted) {
  std::string placements;
  for (const PieceValue& value : fitted.piece_values) {
    placements += PlotPlacement(fitted.weights, value.kind);
  }
  placements += PlotPlacement(fitted.weights, kKing);
  return ReportPage(
      "Fitted weights",
      absl::StrFormat(R"(<pre>%s</pre>
<h2>Loss and calibration</h2>
%s%s<pre>%s</pre>
<h2>What the men are worth</h2>
<p>Material, and a man's average from the other terms of his kind.</p>
<pre>%s</pre>
<h2>Placement</h2>
<p>Blue squares are better than the man's average, and red ones worse. Mobility comes on top.</p>
%s)",
                      Overview(settings, dataset, fitted),
                      PlotLosses(fitted.training_losses, fitted.held_out_losses),
                      PlotCalibration(fitted.calibration), CalibrationTable(fitted.calibration),
                      ValueTable(fitted.piece_values), placements));
}

}  // namespace quatro
