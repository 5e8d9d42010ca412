#pragma once

#include <chrono>
#include <mutex>
#include <optional>

namespace quatro::gui {

// Notices that the computer has slept, or that this program was stopped, by a gap between two looks
// at the time. Thread-safe.
class SleepWatch {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // Both clocks, since the steady one stands still during sleep on some systems only.
  struct Reading {
    Time steady;
    std::chrono::system_clock::time_point wall;
  };
  static Reading Now() { return {Time::clock::now(), std::chrono::system_clock::now()}; }

  // How often to look, and the least gap that counts as sleep.
  static constexpr std::chrono::milliseconds kInterval{200};
  static constexpr std::chrono::milliseconds kLeastSleep{1500};

  void Restart(const Reading& now);
  // When the first sleep since Restart() began, if there has been one.
  std::optional<Time> Look(const Reading& now);

 private:
  std::mutex mutex_;
  Reading last_;
  std::optional<Time> asleep_at_;
};

}  // namespace quatro::gui
