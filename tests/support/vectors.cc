#include "tests/support/vectors.h"

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "base/text.h"

namespace quatro {
namespace {

RuleRow ToRuleRow(const std::vector<std::string>& fields) {
  RuleRow row{.name = fields.at(0),
              .variant = ParseVariant(fields.at(1)).value(),
              .start_fen = fields.at(2),
              .moves = fields.at(3) == "-" ? "" : fields.at(3),
              .fen = fields.at(4),
              .status = fields.at(5)};
  if (row.start_fen == "startpos") row.start_fen = StartFen(row.variant);
  for (const std::string_view move : SplitWords(fields.at(6))) {
    if (move != "-") row.legal_moves.emplace_back(move);
  }
  std::sort(row.legal_moves.begin(), row.legal_moves.end());
  return row;
}

}  // namespace

std::vector<std::vector<std::string>> ReadRows(std::string_view file_name) {
  const std::string path = QUATRO_SOURCE_DIR "/tests/data/" + std::string(file_name);
  std::ifstream file(path);
  std::vector<std::vector<std::string>> rows;
  for (std::string line; std::getline(file, line);) {
    if (Trim(line).empty() || line.starts_with('#')) continue;
    std::vector<std::string>& fields = rows.emplace_back();
    for (const std::string_view field : Split(line, ';')) fields.emplace_back(Trim(field));
  }
  if (rows.empty()) throw std::runtime_error("no rows in " + path);
  return rows;
}

std::vector<RuleRow> ReadRuleRows() {
  std::vector<RuleRow> rows;
  for (const std::string_view file_name : {"rules.txt", "rules-4pc.txt"}) {
    for (const auto& fields : ReadRows(file_name)) rows.push_back(ToRuleRow(fields));
  }
  return rows;
}

std::vector<PerftRow> ReadPerftRows(std::string_view file_name) {
  std::vector<PerftRow> rows;
  for (const auto& fields : ReadRows(file_name)) {
    PerftRow row{.variant = ParseVariant(fields.at(0)).value(), .fen = fields.at(1)};
    for (const std::string_view count : SplitWords(fields.at(2))) {
      row.counts.push_back(ParseInteger(count).value());
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace quatro
