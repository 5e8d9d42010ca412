#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

#include "search/limits.h"
#include "search/time_plan.h"

namespace quatro {

// The time and the nodes that one search may spend, shared by its threads.
class Budget {
 public:
  Budget(const TimePlan& plan, std::optional<int64_t> node_limit, const Signals& signals);

  // Books some nodes. Returns how many more a thread may search before it asks again: 0 to stop.
  int Spend(int64_t nodes);
  bool IsSpent() { return Spend(0) == 0; }
  // Ends the search for all threads.
  void Close() { closed_ = true; }

  // Whether the target time, stretched to `percent` of itself, has passed.
  bool IsPastTarget(int percent) const;
  bool has_target() const { return plan_.target.has_value(); }

  int64_t nodes() const { return nodes_; }
  Milliseconds Elapsed() const;

 private:
  using Clock = std::chrono::steady_clock;

  Clock::duration OnOwnTime() const { return Clock::now() - own_time_began_.load(); }

  const TimePlan plan_;
  const std::optional<int64_t> node_limit_;
  const Signals& signals_;
  const Clock::time_point began_ = Clock::now();
  std::atomic<Clock::time_point> own_time_began_ = began_;  // When pondering ended.
  std::atomic<int64_t> nodes_ = 0;
  std::atomic<bool> closed_ = false;
};

// One thread's count of nodes, which it books with the budget in batches.
class NodeMeter {
 public:
  explicit NodeMeter(Budget& budget) : budget_(budget) { Book(); }

  // Counts a node. False, from then on, once the budget is spent.
  bool Count() {
    if (nodes_ == allowed_ && !Book()) return false;
    ++nodes_;
    return true;
  }

  bool Book() {
    allowed_ = nodes_ + budget_.Spend(nodes_ - booked_);
    booked_ = nodes_;
    stopped_ = allowed_ == nodes_;
    return !stopped_;
  }

  bool stopped() const { return stopped_; }
  int64_t nodes() const { return nodes_; }

 private:
  Budget& budget_;
  int64_t nodes_ = 0;
  int64_t booked_ = 0;
  int64_t allowed_ = 0;
  bool stopped_ = false;
};

}  // namespace quatro
