#include "play/match/engine_log.h"

#include <cerrno>
#include <system_error>

#include "absl/time/clock.h"
#include "absl/time/time.h"

namespace quatro {

absl::Status EngineLog::Open(const std::string& path) {
  file_.open(path, std::ios::app);
  if (file_.is_open()) return absl::OkStatus();
  return absl::FailedPreconditionError("cannot open " + path + ": " +
                                       std::generic_category().message(errno));
}

void EngineLog::Write(std::string_view source, bool sent, std::string_view line) {
  const std::string time = absl::FormatTime("%H:%M:%E6S", absl::Now(), absl::UTCTimeZone());
  const std::lock_guard lock(mutex_);
  file_ << time << ' ' << source << (sent ? " <- " : " -> ") << line << '\n' << std::flush;
}

}  // namespace quatro
