#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "search/limits.h"
#include "search/time_plan.h"

namespace quatro {

// Since some fixed moment.
Duration SteadyTime();

// The time and the nodes that one search may spend, shared by its threads.
class Budget {
 public:
  using Clock = Duration (*)();

  Budget(const TimePlan& plan, std::optional<int64_t> node_limit, const Signals& signals,
         Clock clock = SteadyTime)
      : plan_(plan), node_limit_(node_limit), signals_(signals), clock_(clock) {}

  // Books some nodes. Returns how many more a thread may search before it asks again: 0 to stop.
  int Spend(int64_t nodes);
  // Whether work that counts no nodes should make way for the search.
  bool IsHalfSpent();

  // Whether the target time, stretched to `percent` of itself, has passed.
  bool IsPastTarget(int percent) const;
  bool has_target() const { return plan_.target.has_value(); }
  bool is_limited() const { return plan_.latest || node_limit_; }

  int64_t nodes() const { return nodes_; }
  Milliseconds Elapsed() const;

 private:
  Duration OnOwnTime() const { return clock_() - own_time_began_.load(); }

  const TimePlan plan_;
  const std::optional<int64_t> node_limit_;
  const Signals& signals_;
  const Clock clock_;
  const Duration began_ = clock_();
  std::atomic<Duration> own_time_began_ = began_;  // When pondering ended.
  std::atomic<int64_t> nodes_ = 0;
};

// One thread's count of nodes, which it books with the budget in batches.
class NodeMeter {
 public:
  // It also stops when `dismissed` is set.
  explicit NodeMeter(Budget& budget, const std::atomic<bool>* dismissed = nullptr)
      : budget_(budget), dismissed_(dismissed) {
    Book();
  }

  // Counts a node. False, from then on, once the budget is spent.
  bool Count() {
    if (nodes_ == allowed_ && !Book()) return false;
    ++nodes_;
    return true;
  }

  bool Book() {
    const int granted = budget_.Spend(nodes_ - booked_);
    stopped_ = stopped_ || granted == 0 || (dismissed_ != nullptr && *dismissed_);
    booked_ = nodes_;
    allowed_ = stopped_ ? nodes_ : nodes_ + granted;
    return !stopped_;
  }

  bool stopped() const { return stopped_; }
  int64_t nodes() const { return nodes_; }

 private:
  Budget& budget_;
  const std::atomic<bool>* dismissed_;
  int64_t nodes_ = 0;
  int64_t booked_ = 0;
  int64_t allowed_ = 0;
  bool stopped_ = false;
};

}  // namespace quatro
