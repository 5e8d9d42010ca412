#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <utility>

namespace quatro {

// A queue from one thread to another. The sender waits only while the items in it weigh more
// than `capacity`.
template <typename T>
class Channel {
 public:
  explicit Channel(size_t capacity = 0) : capacity_(capacity) {}

  void Send(T item, size_t weight = 0) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return weight_ <= capacity_; });
    items_.emplace_back(std::move(item), weight);
    weight_ += weight;
    lock.unlock();
    changed_.notify_one();
  }

  void Close() {
    {
      const std::scoped_lock lock(mutex_);
      closed_ = true;
    }
    changed_.notify_one();
  }

  // Waits for an item. Gives nothing once the channel is closed and empty.
  std::optional<T> Receive() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return closed_ || !items_.empty(); });
    if (items_.empty()) return std::nullopt;
    std::optional<T> item = std::move(items_.front().first);
    weight_ -= items_.front().second;
    items_.pop_front();
    changed_.notify_one();
    return item;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::pair<T, size_t>> items_;
  size_t capacity_;
  size_t weight_ = 0;
  bool closed_ = false;
};

}  // namespace quatro
