#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "play/match/results/standings.h"
#include "play/match/settings.h"

namespace quatro {

// The files of `-html` and `-csv`. Each is replaced whole, so it can be read at any moment.
class ReportFiles {
 public:
  // Both references must outlive it.
  ReportFiles(const MatchSettings& settings, const Standings& standings)
      : settings_(settings), standings_(standings) {}

  // For a running match: writes them if they are out of date, but not so often as to slow it. A
  // spreadsheet may hold a file open for a while, so a failure is only a warning, given once.
  std::optional<std::string> Refresh();
  absl::Status WriteFinal() const;

 private:
  absl::Status Write(bool is_running) const;

  const MatchSettings& settings_;
  const Standings& standings_;
  int games_written_ = -1;
  absl::Status last_write_;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace quatro
