#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "engine/move.h"
#include "engine/position.h"

namespace quatro {

// No position has more moves. Each square is the target of at most 8 slides or the origin of at
// most 8 leaps, and each of 4 x 14 pawns has at most 3 x 11 promotions.
inline constexpr int kMaxMoves = 8 * kBoardSize * kBoardSize + 4 * kBoardSize * 3 * 11;
// A vector store may run past the last move.
inline constexpr int kMoveBufferSize = kMaxMoves + 16;

// The legal moves of the player to move: none if the game is won.
class MoveList {
 public:
  MoveList() = default;
  explicit MoveList(const Position& position) { Generate(position); }

  void Generate(const Position& position);

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }
  Move operator[](int index) const {
    assert(index >= 0 && index < size_);
    return moves_[index];
  }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  int size_ = 0;
  std::array<Move, kMoveBufferSize> moves_;
};

// Whether `seat` could move if it were its turn and only these en passant rights were open.
bool HasLegalMove(const Position& position, Seat seat, SeatSet en_passant_rights);

// Whether the player to move is mated. Where the game goes on after a loss it never is, for it has
// been put out already. It comes before any draw.
inline bool IsMated(const Position& position) {
  const Seat seat = position.turn();
  return position.rules().first_loss_ends_game && position.in_check().contains(seat) &&
         !position.is_won() && !HasLegalMove(position, seat, position.en_passant_rights());
}

}  // namespace quatro
