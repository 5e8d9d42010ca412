// Works out by retrograde analysis which pieces and pairs of pieces beat a bare king, and prints
// the tables of docs/endings.md.
#include <array>
#include <optional>
#include <string>

#include "absl/strings/str_format.h"
#include "eval/drawn_material.h"
#include "eval/worth.h"
#include "search/tablebase/tablebase.h"

namespace quatro {
namespace {

constexpr int kMostMoves = 254;
constexpr std::array kLesserKinds = {kBishop, kKnight, kWazir, kFers, kCamel, kGiraffe};

std::string NameOf(const Material& material) {
  std::string name(KindName(material.first));
  if (material.second) name += " and " + std::string(KindName(*material.second));
  if (material.on_one_colour) name += *material.on_one_colour ? ", one colour" : ", both colours";
  return name;
}

void PrintRow(const Material& material) {
  Tablebase table(material, kMostMoves);
  for (int moves = 0; moves < kQuietMovesEach; ++moves) table.Deepen();
  const double in_time = table.WonFraction();
  while (!table.is_complete()) table.Step();
  absl::PrintF("| %s | %.1f%% | %.1f%% | %d |\n", NameOf(material), 100 * in_time,
               100 * table.WonFraction(), table.longest_win());
}

void PrintPair(Kind first, Kind second) {
  if (!IsColourBound(first) || !IsColourBound(second)) return PrintRow({first, second});
  for (const bool on_one_colour : {false, true}) PrintRow({first, second, on_one_colour});
}

void PrintTables() {
  absl::PrintF("| pieces | won within %d moves | won in the end | longest defence |\n",
               kQuietMovesEach);
  for (const Kind kind : kMatingKinds) PrintRow({kind});
  for (const Kind kind : kLesserKinds) PrintRow({kind});
  for (const Kind first : kLesserKinds) {
    for (const Kind second : kLesserKinds) {
      if (first <= second) PrintPair(first, second);
    }
  }
}

}  // namespace
}  // namespace quatro

int main() { quatro::PrintTables(); }
