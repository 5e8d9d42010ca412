#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <span>
#include <thread>
#include <utility>

#include "search/hash_memory.h"
#include "search/mcts/puct.h"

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
  static constexpr size_t kMostEdges = 14;

  struct Stats {
    uint16_t visits;  // The fewer, the sooner the node is replaced.
    StaticValue static_value;
  };

  // How far a node has got through its moves. A node has room for only some of them.
  struct Widening {
    uint16_t count;      // How often its moves have been ranked afresh.
    uint16_t next_rank;  // That of the first move that it has not been offered, or kComplete.
    static constexpr uint16_t kComplete = UINT16_MAX;
  };

  struct alignas(16) Body {
    PackedShares leaf_value;  // What the position was worth before it was expanded.
    Widening widening;
    std::array<Edge, kMostEdges> edges;
  };

  // A node, which no other thread can touch until this is unlocked or destroyed.
  class Node {
   public:
    Node() = default;
    Node(std::unique_lock<SpinLock> lock, Stats& stats, Body& body, size_t edge_count)
        : lock_(std::move(lock)),
          edges_(body.edges.data(), edge_count),
          stats_(&stats),
          body_(&body) {}

    explicit operator bool() const { return lock_.owns_lock(); }
    std::span<Edge> edges() const { return edges_; }
    Stats& stats() const { return *stats_; }
    PackedShares& leaf_value() const { return body_->leaf_value; }
    Widening& widening() const { return body_->widening; }

    void Unlock() { lock_.unlock(); }

   private:
    std::unique_lock<SpinLock> lock_;
    std::span<Edge> edges_;
    Stats* stats_ = nullptr;
    Body* body_ = nullptr;
  };

  // Starts with no nodes, whatever the memory holds.
  void Use(const HashMemory& memory) {
    buckets_ = memory.As<Bucket>();
    ++epoch_;
    age_ = 0;
  }
  // Makes the nodes so far the first to be replaced, unless they are found again.
  void NewSearch() { ++age_; }

  void Prefetch(uint64_t key) const { __builtin_prefetch(&BucketOf(buckets_, key)); }
  Node Find(uint64_t key);
  // The node, with room for so many edges. If it was there, it keeps its statistics.
  Node Insert(uint64_t key, size_t edge_count);

  // In thousandths, counting the current search's nodes.
  int Hashfull();

 private:
  static constexpr int kWays = 4;

  struct Header {
    uint64_t key;  // Mixed with the epoch.
    Stats stats;
    uint16_t epoch;
    uint8_t age;
    uint8_t edge_count;
  };
  // A probe reads one cache line.
  struct alignas(64) Bucket {
    std::array<Header, kWays> headers;
    std::array<Body, kWays> bodies;
  };
  static_assert(sizeof(Bucket) == 1024);

  uint64_t Stamped(uint64_t key) const { return key + epoch_; }
  bool IsLive(const Header& header) const {
    return header.epoch == static_cast<uint16_t>(epoch_) && header.edge_count > 0;
  }
  SpinLock& LockOf(const Bucket& bucket) { return locks_[(&bucket - buckets_.data()) % kLocks]; }
  Node Open(Bucket& bucket, int way, std::unique_lock<SpinLock> lock) const;

  static constexpr size_t kLocks = 512;

  std::span<Bucket> buckets_;
  uint64_t epoch_ = 0;
  uint8_t age_ = 0;
  std::array<SpinLock, kLocks> locks_;
};

}  // namespace quatro
