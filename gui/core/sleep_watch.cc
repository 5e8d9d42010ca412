#include "gui/core/sleep_watch.h"

namespace quatro::gui {

void SleepWatch::Restart(const Reading& now) {
  const std::lock_guard lock(mutex_);
  last_ = now;
  asleep_at_.reset();
}

std::optional<SleepWatch::Time> SleepWatch::Look(const Reading& now) {
  const std::lock_guard lock(mutex_);
  const bool has_slept =
      now.steady - last_.steady >= kLeastSleep || now.wall - last_.wall >= kLeastSleep;
  if (has_slept && !asleep_at_) asleep_at_ = last_.steady;
  last_ = now;
  return asleep_at_;
}

}  // namespace quatro::gui
