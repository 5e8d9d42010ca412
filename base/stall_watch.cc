#include "base/stall_watch.h"

#include <utility>

namespace quatro {

StallWatch::StallWatch()
    : reader_([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
          std::this_thread::sleep_for(kShortestStall / 10);
          Total();
        }
      }) {}

std::chrono::nanoseconds StallWatch::Total() {
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::nanoseconds gap = now - std::exchange(last_reading_, now);
  if (gap >= kShortestStall) total_ += gap;
  return total_;
}

}  // namespace quatro
