#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>

namespace quatro::gui {

// A thread that does one job at a time. No call waits for a job; only the destructor does.
class Worker {
 public:
  using Job = std::function<void(const std::stop_token&)>;

  Worker();
  ~Worker();

  // The name of the job last given, whether or not it has ended; empty after Cancel().
  const std::string& task() const { return task_; }

  // Cancels the job in hand, and does this one when that has ended.
  void Start(std::string task, Job job);
  void Cancel() { Start("", nullptr); }

 private:
  void Work(const std::stop_token& closing);

  std::string task_;
  std::mutex mutex_;
  std::condition_variable_any has_job_;
  Job next_;
  std::stop_source job_stop_;
  std::jthread thread_;
};

// Returns early if a stop is requested.
void SleepUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop);

}  // namespace quatro::gui
