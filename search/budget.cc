#include "search/budget.h"

#include <algorithm>

namespace quatro {

Budget::Budget(const TimePlan& plan, std::optional<int64_t> node_limit, const Signals& signals)
    : plan_(plan), node_limit_(node_limit), signals_(signals) {}

int Budget::Spend(int64_t nodes) {
  constexpr int64_t kBatch = 256;
  const int64_t spent = nodes_ += nodes;
  if (signals_.stop) return 0;
  if (signals_.pondering) {
    own_time_began_ = Clock::now();
    return kBatch;
  }
  if (plan_.latest && OnOwnTime() >= *plan_.latest) return 0;
  return static_cast<int>(node_limit_ ? std::clamp<int64_t>(*node_limit_ - spent, 0, kBatch)
                                      : kBatch);
}

bool Budget::IsHalfSpent() {
  return Spend(0) == 0 || (plan_.latest && OnOwnTime() >= *plan_.latest / 2);
}

bool Budget::IsPastTarget(int percent) const {
  return plan_.target && !signals_.pondering && OnOwnTime() >= *plan_.target * percent / 100;
}

Milliseconds Budget::Elapsed() const {
  return std::chrono::duration_cast<Milliseconds>(Clock::now() - began_);
}

}  // namespace quatro
