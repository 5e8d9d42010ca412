#include "search/mcts/graph.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace quatro {

Graph::Node Graph::Open(Bucket& bucket, int way, std::unique_lock<SpinLock> lock) const {
  Header& header = bucket.headers[way];
  header.age = age_;
  return {std::move(lock), header.stats, bucket.bodies[way], header.edge_count};
}

Graph::Node Graph::Find(uint64_t key) {
  Bucket& bucket = BucketOf(buckets_, key);
  std::unique_lock lock(LockOf(bucket));
  for (int way = 0; way < kWays; ++way) {
    if (bucket.headers[way].key == Stamped(key)) return Open(bucket, way, std::move(lock));
  }
  return {};
}

Graph::Node Graph::Insert(uint64_t key, size_t edge_count) {
  assert(edge_count > 0 && edge_count <= kMostEdges);
  Bucket& bucket = BucketOf(buckets_, key);
  std::unique_lock lock(LockOf(bucket));
  const auto worth = [&](const Header& header) -> int64_t {
    if (header.key == Stamped(key)) return -2;
    if (!IsLive(header)) return -1;
    const int searches_ago = static_cast<uint8_t>(age_ - header.age);
    return (int64_t{header.stats.visits} << 8) >> std::min(4 * searches_ago, 48);
  };
  Header& header = *std::ranges::min_element(bucket.headers, {}, worth);
  header = {.key = Stamped(key),
            .stats = header.key == Stamped(key) ? header.stats : Stats{},
            .epoch = static_cast<uint16_t>(epoch_),
            .edge_count = static_cast<uint8_t>(edge_count)};
  return Open(bucket, static_cast<int>(&header - bucket.headers.data()), std::move(lock));
}

int Graph::Hashfull() {
  int used = 0;
  for (Bucket& bucket : buckets_.first(1000 / kWays)) {
    const std::lock_guard lock(LockOf(bucket));
    for (const Header& header : bucket.headers)
      used += IsLive(header) && header.age == age_ ? 1 : 0;
  }
  return used;
}

}  // namespace quatro
