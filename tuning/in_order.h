#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <new>
#include <thread>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"

namespace quatro {

inline absl::Status TooManyThreads() {
  return absl::ResourceExhaustedError(
      "there is not enough memory, or the system allows fewer threads: lower --threads");
}

// Calls `play` for each number from `first` up to `end`, with the number of the thread that it is
// on, and hands the results to `take` one at a time and in order. Stops at the first error.
template <typename Result>
absl::Status PlayInOrder(int64_t first, int64_t end, int threads,
                         const std::function<absl::StatusOr<Result>(int64_t, int)>& play,
                         const std::function<absl::Status(const Result&)>& take) {
  std::mutex mutex;
  std::map<int64_t, Result> waiting;
  int64_t next_to_play = first;
  int64_t next_to_take = first;
  absl::Status status;
  const absl::Status too_many = TooManyThreads();  // Made while there is memory for it.
  const auto give_up = [&] {
    const std::lock_guard lock(mutex);
    status.Update(too_many);
  };
  const auto work = [&](int thread) {
    try {
      std::unique_lock lock(mutex);
      while (status.ok() && next_to_play < end) {
        const int64_t number = next_to_play++;
        lock.unlock();
        absl::StatusOr<Result> result = play(number, thread);
        lock.lock();
        status.Update(result.status());
        if (result.ok()) waiting.emplace(number, *std::move(result));
        while (status.ok() && waiting.contains(next_to_take)) {
          status = take(waiting.extract(next_to_take++).mapped());
        }
      }
    } catch (const std::bad_alloc&) {
      give_up();
    }
  };
  std::vector<std::jthread> workers;
  workers.reserve(threads);
  try {
    for (int thread = 0; thread < threads; ++thread) workers.emplace_back(work, thread);
  } catch (const std::exception&) {
    give_up();
  }
  workers.clear();
  return status;
}

}  // namespace quatro
