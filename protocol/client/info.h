#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/seat.h"

namespace quatro {

// What an engine's `info` line says. It may leave out any field.
struct EngineInfo {
  std::optional<int> depth;
  std::optional<int> selective_depth;
  int multi_pv = 1;
  std::optional<int> centipawns;
  std::optional<int> mate;  // In rounds.
  bool is_bound = false;    // The score is a `lowerbound` or an `upperbound`.
  std::optional<int> knockout;
  std::optional<PerSeat<int>> shares;  // In thousandths.
  std::optional<int64_t> nodes;
  std::optional<int64_t> nodes_per_second;
  std::optional<int64_t> time_ms;
  std::optional<int> hashfull;
  std::vector<std::string> pv;  // As written, and unchecked: read them with Game::ParseMove().
  std::string text;             // What follows `string`.

  bool has_score() const { return centipawns || mate; }
};

// Nothing if the line is not an `info` line. Words that mean nothing to us are skipped. Fields may
// follow the `pv`, and a bare number after `score` is in centipawns, as the titan dialect has it.
std::optional<EngineInfo> ParseInfo(std::string_view line);

}  // namespace quatro
