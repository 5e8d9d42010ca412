#include "search/budget.h"

#include <algorithm>
#include <chrono>

#include "base/offer_turn.h"

namespace quatro {

Duration SteadyTime() {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

int Budget::Spend(int64_t nodes) {
  constexpr int64_t kBatch = 256;
  const int64_t spent = nodes_ += nodes;
  OfferTurn();
  if (signals_.stop) return 0;
  if (signals_.pondering) {
    own_time_began_ = clock_();
    return kBatch;
  }
  int64_t batch = node_limit_ ? std::clamp<int64_t>(*node_limit_ - spent, 0, kBatch) : kBatch;
  if (plan_.latest) {
    const Duration now = clock_();
    const Duration left = *plan_.latest - (now - own_time_began_.load());
    if (left <= Duration(0)) return 0;
    // A node can take a thousand times the usual. So no more than have been timed so far, and than
    // fit a quarter of what is left at their pace.
    const int64_t timed = std::min(spent, 4 * kBatch);
    const int64_t pace = (now - began_).count() / std::max<int64_t>(spent, 1) + 1;
    batch = std::min(batch, 1 + std::min(timed, left.count() / 4 / pace));
  }
  return static_cast<int>(batch);
}

bool Budget::IsHalfSpent() {
  if (Spend(0) == 0) return true;
  if (signals_.pondering) return false;
  return (node_limit_ && 2 * nodes_ > *node_limit_) ||
         (plan_.latest && OnOwnTime() >= *plan_.latest / 2);
}

bool Budget::IsPastTarget(int percent) const {
  return plan_.target && !signals_.pondering && OnOwnTime() >= *plan_.target * percent / 100;
}

Milliseconds Budget::Elapsed() const {
  return std::chrono::duration_cast<Milliseconds>(clock_() - began_);
}

}  // namespace quatro
