#include "play/match/results/report_files.h"

#include <thread>
#include <utility>

#include "base/os/output_file.h"
#include "play/match/results/csv_report.h"
#include "play/match/results/html_report.h"

namespace quatro {

std::optional<std::string> ReportFiles::Refresh() {
  constexpr int kRestForEachWork = 10;
  const auto start = std::chrono::steady_clock::now();
  const bool is_current = games_written_ == standings_.games() && last_write_.ok();
  if (is_current || start < next_) return std::nullopt;
  games_written_ = standings_.games();
  const absl::Status before = std::exchange(last_write_, Write(/*is_running=*/true));
  const auto end = std::chrono::steady_clock::now();
  next_ = end + std::chrono::seconds(1) + kRestForEachWork * (end - start);
  if (last_write_.ok() || last_write_ == before) return std::nullopt;
  return std::string(last_write_.message()) + "; the match goes on, and will try again";
}

// A browser or a virus scanner may be reading a file at this very moment.
absl::Status ReportFiles::WriteFinal() const {
  constexpr int kMostTries = 5;
  for (int tries = 1;; ++tries) {
    absl::Status status = Write(/*is_running=*/false);
    if (status.ok() || tries == kMostTries) return status;
    std::this_thread::sleep_for(Milliseconds(200));
  }
}

absl::Status ReportFiles::Write(bool is_running) const {
  absl::Status status;
  if (!settings_.html_path.empty()) {
    status = ReplaceFile(settings_.html_path, HtmlReport(standings_, settings_.event, is_running));
  }
  if (!settings_.csv_path.empty())
    status.Update(ReplaceFile(settings_.csv_path, CsvReport(standings_)));
  return status;
}

}  // namespace quatro
