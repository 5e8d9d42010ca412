// The vectors in tests/data. A file that is missing or has no rows throws.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/variant.h"

namespace quatro {

// The fields of each line that is not a comment: `ReadRows("wins.txt")`.
std::vector<std::vector<std::string>> ReadRows(std::string_view file_name);

struct RuleRow {
  std::string name;
  Variant variant{};
  std::string start_fen;
  std::string moves;  // Separated by spaces.
  std::string fen;
  std::string status;
  std::vector<std::string> legal_moves;  // In alphabetical order.
};

// All of rules.txt, then all of rules-4pc.txt.
std::vector<RuleRow> ReadRuleRows();

struct PerftRow {
  Variant variant{};
  std::string fen;
  std::vector<uint64_t> counts;  // For depth 1, 2, 3 and so on.
};

// "perft.txt" or "perft-4pc.txt".
std::vector<PerftRow> ReadPerftRows(std::string_view file_name);

}  // namespace quatro
