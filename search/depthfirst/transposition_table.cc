#include "search/depthfirst/transposition_table.h"

#include <atomic>
#include <climits>

namespace quatro {

// A header holds, from the top: 32 bits of the key, the move, the depth, the age and the bound.
struct TranspositionTable::Contents {
  bool Holds(uint64_t key) const { return header >> 32 == static_cast<uint32_t>(key); }
  Move move() const { return Move::FromBits(static_cast<uint16_t>(header >> 16)); }
  int depth() const { return static_cast<uint8_t>(header >> 8); }
  int age() const { return static_cast<uint8_t>(header) >> 2; }
  Bound bound() const { return static_cast<Bound>(header & 3); }

  uint64_t header = 0;
  uint64_t value = 0;
};

TranspositionTable::Contents TranspositionTable::Read(Slot& slot) {
  const uint64_t value = std::atomic_ref(slot.value).load(std::memory_order_relaxed);
  return {std::atomic_ref(slot.header).load(std::memory_order_relaxed) ^ value, value};
}

std::optional<TableEntry> TranspositionTable::Probe(uint64_t key) const {
  for (Slot& slot : BucketOf(buckets_, key).slots) {
    if (const Contents held = Read(slot); held.Holds(key) && held.header != 0) {
      return TableEntry{held.move(), held.depth(), held.bound(), held.value};
    }
  }
  return std::nullopt;
}

void TranspositionTable::Store(uint64_t key, TableEntry entry) {
  Slot* target = nullptr;
  int least_worth = INT_MAX;
  for (Slot& slot : BucketOf(buckets_, key).slots) {
    const Contents held = Read(slot);
    if (held.Holds(key)) {
      // A much deeper result of this search is worth more than a new bound.
      if (entry.bound != kExact && held.age() == age_ && held.depth() > entry.depth + 3) return;
      if (!entry.move) entry.move = held.move();
      target = &slot;
      break;
    }
    const int searches_ago = (age_ - held.age() + kAges) % kAges;
    const int worth = held.header == 0 ? INT_MIN : held.depth() - 4 * searches_ago;
    if (worth < least_worth) {
      least_worth = worth;
      target = &slot;
    }
  }
  const uint64_t header = key << 32 | uint64_t{entry.move.bits()} << 16 |
                          static_cast<unsigned>(entry.depth << 8 | age_ << 2 | entry.bound);
  std::atomic_ref(target->header).store(header ^ entry.value, std::memory_order_relaxed);
  std::atomic_ref(target->value).store(entry.value, std::memory_order_relaxed);
}

int TranspositionTable::Hashfull() const {
  int used = 0;
  for (int sample = 0; sample < 1000; ++sample) {
    const Contents held = Read(buckets_[sample / 4].slots[sample % 4]);
    used += held.header != 0 && held.age() == age_ ? 1 : 0;
  }
  return used;
}

}  // namespace quatro
