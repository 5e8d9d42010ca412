#include "search/mcts/graph.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace quatro {

Graph::Node Graph::Open(Bucket& bucket, int way, std::unique_lock<SpinLock> lock) const {
  Header& header = bucket.headers[way];
  header.age = age_;
  return {std::move(lock), header.progress, bucket.edges[way], bucket.leaf_values[way]};
}

Graph::Node Graph::Find(uint64_t key) {
  Bucket& bucket = BucketOf(buckets_, key);
  std::unique_lock lock = Lock(bucket);
  unsigned found = 0;  // Which way it is cannot be foreseen, so there is no branch for each.
  for (int way = 0; way < kWays; ++way) {
    found |= unsigned{bucket.headers[way].key == Stamped(key)} << way;
  }
  return found != 0 ? Open(bucket, std::countr_zero(found), std::move(lock)) : Node();
}

Graph::Node Graph::Insert(uint64_t key) {
  Bucket& bucket = BucketOf(buckets_, key);
  std::unique_lock lock = Lock(bucket);
  const auto worth = [&](const Header& header) -> int64_t {
    if (header.key == Stamped(key)) return -2;
    if (!IsLive(header)) return -1;
    const int searches_ago = static_cast<uint8_t>(age_ - header.age);
    return (int64_t{header.progress.visits} << 8) >> std::min(4 * searches_ago, 48);
  };
  Header& header = *std::ranges::min_element(bucket.headers, {}, worth);
  header = {.key = Stamped(key),
            .progress = header.key == Stamped(key) ? header.progress : Progress{},
            .epoch = static_cast<uint16_t>(epoch_),
            .is_used = 1};
  return Open(bucket, static_cast<int>(&header - bucket.headers.data()), std::move(lock));
}

int Graph::Hashfull() {
  int used = 0;
  for (Bucket& bucket : buckets_.first(1000 / kWays)) {
    const std::unique_lock lock = Lock(bucket);
    for (const Header& header : bucket.headers)
      used += IsLive(header) && header.age == age_ ? 1 : 0;
  }
  return used;
}

}  // namespace quatro
