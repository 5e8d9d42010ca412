#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

#include "absl/status/status.h"

namespace quatro {

// A large block of zeroed memory, such as that of the `Hash` option, which one search uses as a
// transposition table and another as a graph.
class HashMemory {
 public:
  // Zeroes it. If the memory cannot be had, nothing changes.
  absl::Status Resize(int mebibytes);
  // Also makes the system hand over every page, which it would otherwise do during a search.
  void Zero();

  template <typename Bucket>
  std::span<Bucket> As() const {
    return {static_cast<Bucket*>(start_), size_ / sizeof(Bucket)};
  }

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::unique_ptr<void, Free> allocation_;
  void* start_ = nullptr;
  size_t size_ = 0;
};

// Spreads keys evenly over any number of buckets, by their upper half.
template <typename Bucket>
Bucket& BucketOf(std::span<Bucket> buckets, uint64_t key) {
  return buckets[(key >> 32) * buckets.size() >> 32];
}

}  // namespace quatro
