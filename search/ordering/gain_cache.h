#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/position.h"

namespace quatro {

// The odds that quiet moves earn by what they gain for their mover. The board is large, so that
// hardly changes across a tree, or from one move to the next.
class GainCache {
 public:
  using Key = uint32_t;

  // A move gains more if it answers a threat or a check, and as the game goes on it gains
  // otherwise.
  static Key KeyOf(const Position& position, Move move, bool is_escape, bool is_check) {
    constexpr int kRoundsKept = 8;
    const Piece piece = position.at(move.from());
    Key key = position.round() / kRoundsKept;
    for (const bool bit : {is_escape, is_check, position.in_check().contains(piece.owner())}) {
      key = 2 * key + (bit ? 1 : 0);
    }
    return ((key * kSeatCount + piece.owner()) * Piece::kTypeCount + piece.type()) << 16 |
           move.bits();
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
