// The report's pictures, each an <svg> element.
#pragma once

#include <span>
#include <string>

#include "eval/weights.h"
#include "tuning/fit/calibration.h"

namespace quatro {

std::string PlotLosses(std::span<const double> training, std::span<const double> held_out);
std::string PlotCalibration(std::span<const Tenth> tenths);
// Two boards, for the opening and the ending, that show each square against the man's average.
std::string PlotPlacement(const Weights& weights, Kind kind);

}  // namespace quatro
