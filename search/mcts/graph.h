#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <span>
#include <thread>
#include <utility>

#include "search/hash_memory.h"
#include "search/mcts/edges.h"

namespace quatro {

class alignas(64) SpinLock {
 public:
  void lock() {
    for (int tries = 0; held_.exchange(true, std::memory_order_acquire);) {
      // There may be more threads than cores.
      while (held_.load(std::memory_order_relaxed)) {
        if (++tries > 1000) std::this_thread::yield();
      }
    }
  }
  void unlock() { held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> held_ = false;
};

// The nodes of MCTS, found by their positions' keys. No node points to another, so
// transpositions are shared, what is known outlives a move, and any node can make room for a new
// one: its parents still have its value, and it is expanded again if it is needed.
class Graph {
 public:
  // How far a node has got. It has room for only some of its moves.
  struct Progress {
    static constexpr uint16_t kComplete = (1 << 12) - 1;

    uint16_t visits;          // The fewer, the sooner the node is replaced.
    uint16_t widenings : 4;   // How often it has been given more moves.
    uint16_t next_rank : 12;  // That of the first move that it has not been offered, or kComplete.
  };
  static_assert(kMaxMoves < Progress::kComplete);

  // A node, which no other thread can touch until this is emptied or destroyed.
  class Node {
   public:
    Node() = default;
    Node(std::unique_lock<SpinLock> lock, Progress& progress, EdgeBlock& edges,
         PackedShares& leaf_value)
        : lock_(std::move(lock)), progress_(&progress), edges_(&edges), leaf_value_(&leaf_value) {}

    explicit operator bool() const { return edges_ != nullptr; }
    EdgeBlock& edges() const { return *edges_; }
    // What the position was worth before it was expanded.
    PackedShares& leaf_value() const { return *leaf_value_; }
    Progress& progress() const { return *progress_; }

   private:
    std::unique_lock<SpinLock> lock_;
    Progress* progress_ = nullptr;
    EdgeBlock* edges_ = nullptr;
    PackedShares* leaf_value_ = nullptr;
  };

  // Starts with no nodes, whatever the memory holds.
  void Use(const HashMemory& memory) {
    buckets_ = memory.As<Bucket>();
    ++epoch_;
    age_ = 0;
  }
  // Makes the nodes so far the first to be replaced, unless they are found again. A search on one
  // thread takes no locks.
  void NewSearch(bool is_shared = false) {
    ++age_;
    is_shared_ = is_shared;
  }

  void Prefetch(uint64_t key) const {
    __builtin_prefetch(&BucketOf(buckets_, key).headers);
    __builtin_prefetch(&BucketOf(buckets_, key).leaf_values);
  }
  Node Find(uint64_t key);
  // The node, for the caller to fill. If it was there, it keeps its progress.
  Node Insert(uint64_t key);

  // In thousandths, counting the current search's nodes.
  int Hashfull();

 private:
  static constexpr int kWays = 4;

  struct Header {
    uint64_t key;  // Mixed with the epoch.
    Progress progress;
    uint16_t epoch;
    uint8_t age;
    uint8_t is_used;
  };
  // A probe reads one cache line.
  struct alignas(64) Bucket {
    std::array<Header, kWays> headers;
    std::array<PackedShares, kWays> leaf_values;
    std::array<EdgeBlock, kWays> edges;
  };
  static_assert(sizeof(Bucket::headers) == 64);

  uint64_t Stamped(uint64_t key) const { return key + epoch_; }
  bool IsLive(const Header& header) const {
    return header.epoch == static_cast<uint16_t>(epoch_) && header.is_used != 0;
  }
  std::unique_lock<SpinLock> Lock(const Bucket& bucket) {
    if (!is_shared_) return {};
    return std::unique_lock(locks_[(&bucket - buckets_.data()) % kLocks]);
  }
  Node Open(Bucket& bucket, int way, std::unique_lock<SpinLock> lock) const;

  static constexpr size_t kLocks = 512;

  std::span<Bucket> buckets_;
  uint64_t epoch_ = 0;
  uint8_t age_ = 0;
  bool is_shared_ = false;
  std::array<SpinLock, kLocks> locks_;
};

}  // namespace quatro
