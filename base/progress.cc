#include "base/progress.h"

#include <algorithm>

#include "absl/strings/str_format.h"

namespace quatro {
namespace {

using std::chrono::steady_clock;

std::string ClockText(double seconds) {
  const auto whole = static_cast<int64_t>(seconds);
  return absl::StrFormat("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

void LiveText::Show(const std::string& lasting, const std::string& live) {
  if (lasting.empty() && live == live_) return;
  const auto lines = std::count(live_.begin(), live_.end(), '\n');
  // Goes up that many lines, and clears all below.
  std::string text = lines > 0 ? absl::StrFormat("\r\x1b[%dA\x1b[J", lines) : "";
  text += lasting;
  // With wrapping off, a narrow terminal cannot upset the count of lines.
  if (!live.empty()) text += "\x1b[?7l" + live + "\x1b[?7h";
  out_ << text << std::flush;
  live_ = live;
}

std::string Pace::Describe(int64_t done, std::optional<int64_t> total,
                           const std::string& hedge) const {
  const double gone = std::chrono::duration<double>(steady_clock::now() - start_).count();
  if (!total) return absl::StrFormat("%d %s, %s gone.\n", done, unit_, ClockText(gone));
  std::string text =
      absl::StrFormat("%d of %d %s (%d%%), %s gone", done, std::max(done, *total), unit_,
                      done >= *total ? 100 : 100 * done / *total, ClockText(gone));
  if (done > resumed_ && done < *total && !hedge.empty()) {
    const double left = gone * static_cast<double>(*total - done) / (done - resumed_);
    absl::StrAppendFormat(&text, ", %s %s left", hedge, ClockText(left));
  }
  return text + ".\n";
}

Progress::Progress(const Console& console, std::string unit, int64_t total, int64_t resumed)
    : pace_(std::move(unit), resumed),
      text_(console.log),
      is_terminal_(console.log_is_terminal),
      total_(total),
      done_(resumed) {}

Progress::~Progress() { text_.Show(ending_.value_or(pace_.Describe(done_, total_, "")), ""); }

void Progress::Update(int64_t done) {
  done_ = done;
  if (steady_clock::now() - shown_ < std::chrono::milliseconds(is_terminal_ ? 200 : 10'000)) return;
  shown_ = steady_clock::now();
  const std::string line = pace_.Describe(done_, total_);
  text_.Show(is_terminal_ ? "" : line, is_terminal_ ? line : "");
}

}  // namespace quatro
