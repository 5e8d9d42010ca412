#pragma once

#include <string>

#include "play/match/results/standings.h"

namespace quatro {

// A header, and a row for each engine, the best first. A figure that is not known is left empty.
std::string CsvReport(const Standings& standings);

}  // namespace quatro
