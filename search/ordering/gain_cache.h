#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/move.h"
#include "engine/piece.h"

namespace quatro {

// What quiet moves gain for their mover. The board is large, so that hardly changes across a tree,
// or from one move to the next.
class GainCache {
 public:
  using Key = uint32_t;

  // `circumstances` has two bits.
  static Key KeyOf(Piece piece, Move move, unsigned circumstances) {
    return move.bits() | (piece.owner() * Piece::kTypeCount + piece.type()) << 16 |
           circumstances << 22;
  }

  std::optional<int> Find(Key key) const {
    const Slot& slot = slots_[IndexOf(key)];
    return slot.key == key ? std::optional(slot.gain) : std::nullopt;
  }
  void Store(Key key, int gain) { slots_[IndexOf(key)] = {key, gain}; }

 private:
  static constexpr int kBits = 14;

  struct Slot {
    Key key = 0;
    int gain = 0;
  };

  static size_t IndexOf(Key key) { return key * 0x9E3779B1U >> (32 - kBits); }

  std::array<Slot, 1 << kBits> slots_{};
};

}  // namespace quatro
