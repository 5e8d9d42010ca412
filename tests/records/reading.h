#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gtest/gtest.h"
#include "records/reader.h"

namespace quatro {

// Throws unless the text holds a good game.
inline GameRecord ReadOne(std::string_view text, Variant preferred = Variant::kQuatrochess) {
  const auto records = ReadRecords(text, preferred);
  EXPECT_EQ(records.size(), 1) << text;
  return records.front().value();
}

inline std::string MainLineText(const GameRecord& record) {
  std::string text;
  for (const GameRecord::NodeId node : record.MainLine()) {
    if (!text.empty()) text += ' ';
    text += record.move(node).ToString();
  }
  return text;
}

// For each entry its main line, or its error.
inline std::vector<std::string> Outcomes(std::string_view text) {
  std::vector<std::string> outcomes;
  for (const absl::StatusOr<GameRecord>& record : ReadRecords(text)) {
    outcomes.push_back(record.ok() ? MainLineText(*record)
                                   : std::string(record.status().message()));
  }
  return outcomes;
}

inline std::string Repeated(std::string_view text, int count) {
  std::string repeated;
  while (count-- > 0) repeated += text;
  return repeated;
}

}  // namespace quatro
