#include "search/helper_threads.h"

#include <cassert>
#include <utility>

namespace quatro {

void HelperThreads::Resize(int count) {
  assert(dismissed_);
  {
    const std::lock_guard lock(mutex_);
    wanted_ = count;
  }
  if (size() > count) changed_.notify_all();
  for (; size() > count; threads_.pop_back()) threads_.back().join();
  while (size() < count) threads_.emplace_back(&HelperThreads::Serve, this, size() + 1, batches_);
}

HelperThreads::Batch HelperThreads::Start(Task task) {
  const std::lock_guard lock(mutex_);
  task_ = std::move(task);
  dismissed_ = false;
  ++batches_;
  changed_.notify_all();
  return Batch(this);
}

void HelperThreads::Dismiss::operator()(HelperThreads* helpers) const {
  std::unique_lock lock(helpers->mutex_);
  helpers->dismissed_ = true;
  helpers->changed_.wait(lock, [&] { return helpers->working_ == 0; });
}

void HelperThreads::Serve(int number, uint64_t batches_done) {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return number > wanted_ || batches_ != batches_done; });
    if (number > wanted_) return;
    batches_done = batches_;
    // Nobody waits for a thread that wakes after the search is over.
    if (dismissed_) continue;
    ++working_;
    lock.unlock();
    task_(number, dismissed_);
    lock.lock();
    if (--working_ == 0) changed_.notify_all();
  }
}

}  // namespace quatro
