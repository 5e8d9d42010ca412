#include "play/match/engine_log.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "base/words.h"

namespace quatro {

absl::Status EngineLog::Open(const std::string& path) {
  ASSIGN_OR_RETURN(file_, AppendFile::OpenToWrite(path));
  return absl::OkStatus();
}

void EngineLog::Write(std::string_view source, bool sent, std::string_view line) {
  const std::string time = absl::FormatTime("%H:%M:%E6S", absl::Now(), absl::UTCTimeZone());
  const std::string entry =
      absl::StrFormat("%s %s %s %s\n", time, source, sent ? "<-" : "->", line);
  const std::lock_guard lock(mutex_);
  if (echo_ != nullptr) *echo_ << entry;
  if (file_ && status_.ok()) status_ = file_->Write(entry);
}

absl::Status EngineLog::status() {
  const std::lock_guard lock(mutex_);
  return status_;
}

bool IsEngineLog(std::string_view head) {
  return std::ranges::any_of(Split(head, '\n'), [](std::string_view line) {
    Words words(line);
    return std::ranges::count(words.Take(), ':') == 2 && words.TakeIf("game");
  });
}

}  // namespace quatro
