#pragma once

#include <string>

#include "tuning/fit/fit.h"

namespace quatro {

std::string TextReport(const FitSettings& settings, const Dataset& dataset, const Fitted& fitted);
// The same with plots, in one page that needs no other file.
std::string HtmlReport(const FitSettings& settings, const Dataset& dataset, const Fitted& fitted);

}  // namespace quatro
