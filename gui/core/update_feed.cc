#include "gui/core/update_feed.h"

#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"

namespace quatro::gui {

UpdateFeed::UpdateFeed()
    : run_(std::to_string(std::chrono::system_clock::now().time_since_epoch().count())) {}

void UpdateFeed::Publish(const Parts& parts) {
  const std::lock_guard lock(mutex_);
  const int64_t next = version_ + 1;
  for (const auto& [name, text] : parts) {
    if (entries_[name].json == text) continue;
    entries_[name] = {text, next};
    version_ = next;
  }
  changed_.notify_all();
}

std::string UpdateFeed::Since(const Seen& seen, std::chrono::milliseconds patience) {
  const int64_t known = seen.run == run_ ? seen.version : 0;
  std::unique_lock lock(mutex_);
  if (patience.count() > 0 && version_ <= known) {
    const int64_t number = ++waits_begun_;
    changed_.notify_all();
    changed_.wait_for(lock, patience, [&] {
      return closed_ || version_ > known || waits_begun_ - number >= kMostWaiting;
    });
  }
  std::vector<std::string> parts;
  for (const auto& [name, entry] : entries_) {
    if (entry.version > known) parts.push_back(absl::StrFormat(R"("%s":%s)", name, entry.json));
  }
  return absl::StrFormat(R"({"run":"%s","version":%d,"now":%d,"parts":{%s}})", run_, version_,
                         Timestamp(std::chrono::steady_clock::now()), absl::StrJoin(parts, ","));
}

void UpdateFeed::Close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

int64_t Timestamp(std::chrono::steady_clock::time_point time) {
  return std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count();
}

}  // namespace quatro::gui
