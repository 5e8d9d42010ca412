#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/move.h"
#include "search/hash_memory.h"

namespace quatro {

// What an entry's value is to the true one. kExact is both bounds.
enum Bound : uint8_t { kNoBound, kUpperBound, kLowerBound, kExact };

struct TableEntry {
  Move move = Move::None();  // Another position's, once in a while: check that it is legal.
  int depth = 0;
  Bound bound = kNoBound;
  uint64_t value = 0;  // Packed as the algorithm likes. The upper half should tell values apart.
};

// The transposition table. Threads share it without locks: a slot's first word is stored xored
// with its second, so that halves of two different writes fail the check of the key.
class TranspositionTable {
 public:
  // Whatever the memory holds but zeroes is taken for entries of other positions.
  void Use(const HashMemory& memory) {
    buckets_ = memory.As<Bucket>();
    age_ = 0;
  }
  // Makes the entries so far the first to be replaced.
  void NewSearch() { age_ = (age_ + 1) % kAges; }

  void Prefetch(uint64_t key) const { __builtin_prefetch(&BucketOf(buckets_, key)); }
  std::optional<TableEntry> Probe(uint64_t key) const;
  void Store(uint64_t key, TableEntry entry);

  // In thousandths, counting the current search's entries.
  int Hashfull() const;

 private:
  static constexpr int kAges = 64;

  struct Slot {
    uint64_t header;
    uint64_t value;
  };
  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };
  struct Contents;

  static Contents Read(Slot& slot);

  std::span<Bucket> buckets_;
  int age_ = 0;
};

}  // namespace quatro
