#include "tuning/progress.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "absl/time/time.h"

namespace quatro {
namespace {

std::string InWholeSeconds(absl::Duration time) {
  const absl::Duration whole = absl::Trunc(time, absl::Seconds(1));
  return whole == absl::ZeroDuration() ? "0s" : absl::FormatDuration(whole);
}

}  // namespace

Progress::Progress(const Console& console, std::string task, int64_t total, int64_t done)
    : console_(console), task_(std::move(task)), total_(total), resumed_(done), done_(done) {}

Progress::~Progress() { Show(true); }

void Progress::Update(int64_t done) {
  done_ = done;
  const std::chrono::milliseconds pause(console_.log_is_terminal ? 200 : 10'000);
  if (Clock::now() - shown_ >= pause) Show(false);
}

void Progress::Show(bool last) {
  shown_ = Clock::now();
  const absl::Duration gone = absl::FromChrono(shown_ - start_);
  std::string line = absl::StrFormat("%s: %d of %d, %s gone", task_, done_, std::max(total_, done_),
                                     InWholeSeconds(gone));
  if (!last && done_ > resumed_ && done_ < total_) {
    line += ", about " + InWholeSeconds(gone * (total_ - done_) / (done_ - resumed_)) + " left";
  }
  if (console_.log_is_terminal) line = "\r" + line + "\x1b[K";
  if (last || !console_.log_is_terminal) line += '\n';
  console_.log << line << std::flush;
}

}  // namespace quatro
