#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/position.h"
#include "eval/worth.h"

namespace quatro {

// The squares that one seat attacks.
struct SeatAttacks {
  // Of the pieces that attack a square of `all`: the least kind, and its rough worth.
  Kind LeastAttacker(Square square) const;
  int CheapestAttacker(Square square) const { return RoughWorth(LeastAttacker(square)); }

  Bitboard all;
  Bitboard but_king;  // By pieces other than the king.
  std::array<Bitboard, kKindCount> by_kind;
};

// The squares that it matters for a seat's officers to attack.
struct AttackTargets {
  Bitboard safe;     // Open to them, and attacked by no enemy pawn.
  Bitboard zones;    // Next to an enemy king.
  Bitboard greater;  // Holding an enemy king, or an enemy that is a rook or better.
};

// A piece group is a seat's pieces of one kind, here as a number below 64.
constexpr int PieceGroup(Seat seat, Kind kind) { return 16 * seat + kind; }

// Calls `visit(seat, kind)` for each group whose bit is set.
template <typename Visit>
void ForEachGroup(uint64_t groups, Visit visit) {
  for (; groups != 0; groups &= groups - 1) {
    const int group = std::countr_zero(groups);
    visit(group / 16, static_cast<Kind>(group % 16));
  }
}

// What the terms need to know of a position. A search's next position differs from its last on a
// few squares, so a map is kept, and only the groups that those squares concern are looked at.
class AttackMap {
 public:
  // Moves on to another position of the same variant. Returns a bit for each group that has moved,
  // or that attacks a square where a piece, an enemy pawn's attack or an enemy king's has changed.
  uint64_t Update(const Position& position);

  const Position& position() const { return position_; }
  const Bitboard& blockers() const { return blockers_; }
  const Bitboard& pawns() const { return pawns_; }
  const Bitboard& blocked_pawns() const { return blocked_pawns_; }
  // The pawns within kRunnerSteps of promotion.
  const Bitboard& runners() const { return runners_; }
  const SeatAttacks& coverage(Seat seat) const { return coverage_[seat]; }
  const AttackTargets& targets(Seat seat) const { return targets_[seat]; }
  // The squares next to a seat's king.
  const Bitboard& zone(Seat seat) const { return coverage_[seat].by_kind[kKing]; }
  // How many moves are made before a living seat's next one.
  int moves_before(Seat seat) const { return moves_before_[seat]; }

  // Officers are the pieces other than pawns and kings.
  int officer_count(Seat seat) const { return officer_counts_[seat]; }
  // The rough worth of all but the king.
  int worth(Seat seat) const { return worths_[seat]; }
  const Bitboard& pieces(Seat seat, Kind kind) const { return groups_[PieceGroup(seat, kind)]; }
  // Of the officer on that square.
  const Bitboard& attacks(Square square) const { return attacks_[square.index()]; }
  // What a rook and a bishop would attack from a seat's king.
  const Bitboard& rook_lines(Seat seat) const { return rook_lines_[seat]; }
  const Bitboard& bishop_lines(Seat seat) const { return bishop_lines_[seat]; }

  // The union of a bitboard of each of a seat's enemies.
  template <typename BitboardOf>
  Bitboard OfEnemies(Seat seat, BitboardOf bitboard_of) const {
    const Bitboard neighbours = bitboard_of(coverage_[seat ^ 1]) | bitboard_of(coverage_[seat ^ 3]);
    if (!position_.AreEnemies(seat, Opposite(seat))) return neighbours;
    return neighbours | bitboard_of(coverage_[Opposite(seat)]);
  }
  Bitboard AttackedByEnemies(Seat seat) const {
    return OfEnemies(seat, [](const SeatAttacks& enemy) { return enemy.all; });
  }
  // The squares that a seat or its partner guards, the first without and the second with its king.
  Bitboard GuardedByPieces(Seat seat) const {
    const Seat partner = seat ^ position_.rules().partner_offset;
    return coverage_[seat].but_king | coverage_[partner].but_king;
  }
  Bitboard Guarded(Seat seat) const { return GuardedByPieces(seat) | zone(seat); }

  // The squares that a seat's king could step to, were it not for attacks through it.
  const Bitboard& flights(Seat seat) const { return flights_[seat]; }

 private:
  uint64_t MovePieces(const Position& position, const Bitboard& changed);
  void MapPawns();
  Bitboard MapPawnsAndKing(Seat seat, const Bitboard& changed);
  void MapOfficers(Seat seat, Kind kind);
  void MapTargets();

  Position position_;
  Bitboard blockers_;
  Bitboard pawns_;
  Bitboard blocked_pawns_;
  Bitboard runners_;
  PerSeat<SeatAttacks> coverage_;
  PerSeat<AttackTargets> targets_;
  PerSeat<Bitboard> flights_;
  PerSeat<Bitboard> rook_lines_;
  PerSeat<Bitboard> bishop_lines_;
  std::array<Bitboard, 64> groups_;
  std::array<Bitboard, Square::kCount> attacks_;
  PerSeat<int> officer_counts_{};
  PerSeat<int> worths_{};
  PerSeat<int> moves_before_{};
};

// Sorts a number of squares into twelve bands, since the first few matter most.
inline int MobilityBand(int squares) {
  static constexpr std::array<uint8_t, 29> kBands = {0, 1,  2,  3,  4,  5,  5,  6,  6, 7,
                                                     7, 7,  8,  8,  8,  8,  9,  9,  9, 9,
                                                     9, 10, 10, 10, 10, 10, 10, 10, 11};
  return kBands[std::min(squares, 28)];
}

}  // namespace quatro
