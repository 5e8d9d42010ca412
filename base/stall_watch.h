#pragma once

#include <chrono>
#include <mutex>
#include <thread>

namespace quatro {

// Measures how long this process has stood still while the steady clock went on: because it was
// stopped, its virtual machine was paused, or Windows was asleep. A thread reads the clock often,
// and a long gap between two readings is a stall.
class StallWatch {
 public:
  // A shorter gap may be no more than a busy system's scheduling.
  static constexpr std::chrono::milliseconds kShortestStall{100};

  StallWatch();

  // The sum of all stalls so far, even one that has only just ended. Any thread may ask.
  std::chrono::nanoseconds Total();

 private:
  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_reading_ = std::chrono::steady_clock::now();
  std::chrono::nanoseconds total_{0};
  std::jthread reader_;
};

}  // namespace quatro
