#include "play/match/results/report_files.h"

#include "base/os/output_file.h"
#include "play/match/results/csv_report.h"
#include "play/match/results/html_report.h"

namespace quatro {

absl::Status ReportFiles::Refresh() {
  constexpr int kRestForEachWork = 10;
  const auto start = std::chrono::steady_clock::now();
  if (games_written_ == standings_.games() || start < next_) return absl::OkStatus();
  games_written_ = standings_.games();
  absl::Status status = Write(/*is_running=*/true);
  const auto end = std::chrono::steady_clock::now();
  next_ = end + std::chrono::seconds(1) + kRestForEachWork * (end - start);
  return status;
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
