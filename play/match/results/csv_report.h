#pragma once

#include <string>
#include <string_view>

#include "play/match/results/standings.h"

namespace quatro {

// A header, and a row for each engine, the best first. A figure that is not known is left empty.
std::string CsvReport(const Standings& standings);

// From the start of a file, even one that a spreadsheet has saved again.
bool IsCsvReport(std::string_view head);

}  // namespace quatro
