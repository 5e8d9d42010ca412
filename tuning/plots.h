// The report's pictures, each an <svg> element.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/os/output_file.h"
#include "eval/weights.h"
#include "tuning/train/calibration.h"

namespace quatro {

// What ReportPage() and PlotBoards() write, and so what they may replace.
OutputKind ReportKind();
OutputKind PictureKind();

// A page that stands alone.
std::string ReportPage(std::string_view title, std::string_view body);

std::string PlotLosses(std::span<const double> training, std::span<const double> held_out);
std::string PlotCalibration(std::span<const Tenth> tenths);

using SquareValues = std::vector<std::pair<Square, double>>;
struct NamedBoard {
  std::string name;
  SquareValues values;
};

// Shows each square against its board's mean. It can stand alone as a file.
std::string PlotBoards(std::string_view title, std::span<const NamedBoard> boards);
// The piece-square tables, for the opening and the ending.
std::string PlotPlacements(const Weights& weights);

}  // namespace quatro
