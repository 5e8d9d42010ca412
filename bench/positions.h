// The positions that speeds are measured on.
#pragma once

#include <string>
#include <vector>

#include "engine/variant.h"

namespace quatro {

struct NamedPosition {
  std::string name;
  Variant variant{};
  std::string fen;
};

NamedPosition StartOf(Variant variant);

// Rows 2, 5, 8 and 11 of tests/data/perft.txt: Quatrochess after a dozen rounds.
std::vector<NamedPosition> CrowdedPositions();

// For each variant, its start and a middlegame; for Quatrochess a late one as well.
std::vector<NamedPosition> BenchmarkPositions();

}  // namespace quatro
