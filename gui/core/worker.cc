#include "gui/core/worker.h"

#include <utility>

namespace quatro::gui {

Worker::Worker() : thread_([this](const std::stop_token& closing) { Work(closing); }) {}

Worker::~Worker() { Cancel(); }

void Worker::Start(std::string task, Job job) {
  task_ = std::move(task);
  const std::lock_guard lock(mutex_);
  std::exchange(job_stop_, {}).request_stop();
  next_ = std::move(job);
  if (next_) has_job_.notify_one();
}

void Worker::Work(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (has_job_.wait(lock, closing, [this] { return next_ != nullptr; })) {
    const Job job = std::exchange(next_, nullptr);
    const std::stop_token stop = job_stop_.get_token();
    lock.unlock();
    job(stop);
    lock.lock();
  }
}

void SleepUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

}  // namespace quatro::gui
