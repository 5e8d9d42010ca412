// A rank above a move, in one number: the greatest is the best move, and lists of them vectorise.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <memory>

#include "engine/movegen.h"
#include "search/score.h"

namespace quatro {

using RankedMove = int32_t;

inline RankedMove Ranked(Move move, int rank) {
  return std::clamp(rank, INT16_MIN, INT16_MAX) * 0x10000 + move.bits();
}

inline int RankOf(RankedMove ranked) { return ranked >> 16; }
inline Move MoveOf(RankedMove ranked) { return Move::FromBits(ranked & 0xFFFF); }

// Room for the moves of every node of a path, close together. What is never used costs no memory.
class MoveStack {
 public:
  RankedMove* Reserve(int count) {
    assert(used_ + count <= kCapacity);
    used_ += count;
    return &moves_[used_ - count];
  }
  // Gives back that reservation, and all later ones.
  void Release(const RankedMove* first) { used_ = first - moves_.get(); }

 private:
  static constexpr ptrdiff_t kCapacity = ptrdiff_t{kMaxPly} * kMaxMoves;

  std::unique_ptr<RankedMove[]> moves_ = std::make_unique_for_overwrite<RankedMove[]>(kCapacity);
  ptrdiff_t used_ = 0;
};

}  // namespace quatro
