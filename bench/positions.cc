#include "bench/positions.h"

#include "absl/strings/str_format.h"
#include "tests/support/vectors.h"

namespace quatro {
namespace {

// Rows count from 1.
NamedPosition FromRow(std::string_view file_name, int number) {
  const PerftRow row = ReadPerftRows(file_name).at(number - 1);
  return {absl::StrFormat("%s/row-%d", VariantName(row.variant), number), row.variant, row.fen};
}

}  // namespace

NamedPosition StartOf(Variant variant) {
  return {absl::StrFormat("%s/start", VariantName(variant)), variant,
          std::string(StartFen(variant))};
}

std::vector<NamedPosition> CrowdedPositions() {
  std::vector<NamedPosition> positions;
  for (const int number : {2, 5, 8, 11}) positions.push_back(FromRow("perft.txt", number));
  return positions;
}

std::vector<NamedPosition> BenchmarkPositions() {
  return {StartOf(Variant::kQuatrochess), FromRow("perft.txt", 2),
          FromRow("perft.txt", 3),        StartOf(Variant::kQuatrochessTeams),
          FromRow("perft.txt", 55),       StartOf(Variant::k4pcTeams),
          FromRow("perft-4pc.txt", 2)};
}

}  // namespace quatro
