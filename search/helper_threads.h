#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace quatro {

// The threads beyond the first. They sleep between searches.
class HelperThreads {
 public:
  // `number` counts from 1. The task must return soon after `dismissed` is set.
  using Task = std::function<void(int number, const std::atomic<bool>& dismissed)>;

  struct Dismiss {
    void operator()(HelperThreads* helpers) const;
  };
  // While this exists the helpers work. Its end dismisses them, and waits until they have stopped.
  using Batch = std::unique_ptr<HelperThreads, Dismiss>;

  HelperThreads() = default;
  HelperThreads(const HelperThreads&) = delete;
  HelperThreads& operator=(const HelperThreads&) = delete;
  ~HelperThreads() { Resize(0); }

  int size() const { return static_cast<int>(threads_.size()); }
  // Throws std::system_error if the system allows no more, and keeps those that it has.
  void Resize(int count);

  [[nodiscard]] Batch Start(Task task);

 private:
  void Serve(int number, uint64_t batches_done);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::thread> threads_;
  Task task_;
  uint64_t batches_ = 0;
  int wanted_ = 0;
  int working_ = 0;
  std::atomic<bool> dismissed_ = true;
};

}  // namespace quatro
