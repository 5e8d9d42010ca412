#pragma once

#include <array>
#include <cassert>
#include <climits>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/game.h"
#include "engine/position.h"
#include "search/score.h"

namespace quatro {

// The line from the root to the node being searched, with the game behind it.
class Path {
 public:
  // What led to a position.
  struct LastMove {
    Move move = Move::None();  // None for the root.
    Piece piece;
    bool is_capture = false;
  };

  void Reset(const Game& game);

  int ply() const { return ply_; }
  bool is_full() const { return ply_ >= kMaxPly - 1; }
  const Position& root() const { return positions_[0]; }
  const Position& parent() const { return positions_[ply_ - 1]; }
  const Position& position() const { return positions_[ply_]; }
  uint64_t key() const {
    return position().rules().scores_points ? position().key() : keys_[root_index_ + ply_];
  }
  // The last move is 1 ply ago. Nothing is known of those before the root.
  LastMove last_move(int plies_ago) const {
    return plies_ago <= ply_ ? last_moves_[ply_ + 1 - plies_ago] : LastMove();
  }

  void Push(Move move) {
    assert(move && !is_full());
    const Position& parent = positions_[ply_];
    Position& child = positions_[++ply_];
    child.MakeMove(parent, move);
    last_moves_[ply_] = {move, parent.at(move.from()), static_cast<bool>(parent.at(move.to()))};
    keys_[root_index_ + ply_] = child.repetition_key();
  }
  void Pop() {
    assert(ply_ > 0);
    --ply_;
  }

  // By the rules, but for stalemate in `4pc-teams`.
  bool IsDrawn() const { return position().DrawByRule() != EndReason::kNone || Repeats(INT_MAX); }
  // Also counts a position that has stood once before within the search: whoever could bring it
  // about again can do so once more.
  bool IsAsGoodAsDrawn() const {
    return position().DrawByRule() != EndReason::kNone || Repeats(root_index_);
  }
  bool HasStoodBefore() const { return Repeats(0); }

 private:
  // Whether the position has stood twice before, or once at `enough_from` or later in `keys_`.
  bool Repeats(int enough_from) const;

  std::array<Position, kMaxPly> positions_;
  std::array<LastMove, kMaxPly> last_moves_;
  std::vector<uint64_t> keys_;  // For repetitions.
  int root_index_ = 0;
  int ply_ = 0;
};

// The best line found from each ply of the path.
class BestLines {
 public:
  std::span<const Move> at(int ply) const { return std::span(lines_[ply]).first(lengths_[ply]); }

  void Clear(int ply) { lengths_[ply] = 0; }
  // The line at `ply` becomes `move`, followed by the line of the next ply.
  void Extend(int ply, Move move);

 private:
  std::array<std::array<Move, kMaxPly>, kMaxPly> lines_;
  std::array<int, kMaxPly> lengths_{};
};

}  // namespace quatro
