#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/position.h"

namespace quatro {

// The squares that one seat attacks.
struct Coverage {
  // The rough worth of the least piece who attacks a square of `all`.
  int CheapestAttacker(Square square) const;

  Bitboard all;
  Bitboard but_king;  // By pieces other than the king.
  std::array<Bitboard, kKindCount> by_kind;
};

// The squares that it matters for a seat's officers to attack.
struct Prospects {
  Bitboard safe;     // Open to them, and attacked by no enemy pawn.
  Bitboard zones;    // Next to an enemy king.
  Bitboard greater;  // Holding an enemy king, or an enemy who is a rook or better.
};

// A seat's pieces of one kind, as a number below 64.
constexpr int Troop(Seat seat, Kind kind) { return 16 * seat + kind; }

// Calls `visit(seat, kind)` for each troop whose bit is set.
template <typename Visit>
void ForEachTroop(uint64_t troops, Visit visit) {
  for (; troops != 0; troops &= troops - 1) {
    const int troop = std::countr_zero(troops);
    visit(troop / 16, static_cast<Kind>(troop % 16));
  }
}

// What the terms need to know of a position. A search's next position differs from its last on a
// few squares, so a map is kept, and only the troops that those squares concern are looked at.
class AttackMap {
 public:
  // Moves on to another position of the same variant. Returns a bit for each troop that has moved,
  // or that attacks a square where a piece, an enemy pawn's attack or an enemy king's has changed.
  uint64_t Update(const Position& position);

  const Position& position() const { return position_; }
  const Bitboard& blockers() const { return blockers_; }
  const Bitboard& pawns() const { return pawns_; }
  const Bitboard& blocked_pawns() const { return blocked_pawns_; }
  // The pawns within kRunnerSteps of promotion.
  const Bitboard& runners() const { return runners_; }
  const Coverage& coverage(Seat seat) const { return coverage_[seat]; }
  const Prospects& prospects(Seat seat) const { return prospects_[seat]; }
  // The squares next to a seat's king.
  const Bitboard& zone(Seat seat) const { return coverage_[seat].by_kind[kKing]; }
  // How many moves are made before a living seat's next one.
  int moves_before(Seat seat) const { return moves_before_[seat]; }

  // Officers are the pieces other than pawns and kings.
  int officer_count(Seat seat) const { return officer_counts_[seat]; }
  // The rough worth of all but the king.
  int worth(Seat seat) const { return worths_[seat]; }
  const Bitboard& pieces(Seat seat, Kind kind) const { return troops_[Troop(seat, kind)]; }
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
    return OfEnemies(seat, [](const Coverage& enemy) { return enemy.all; });
  }
  // The squares that a seat or his partner guards, the first without and the second with his king.
  Bitboard GuardedByPieces(Seat seat) const {
    const Seat partner = seat ^ position_.rules().partner_offset;
    return coverage_[seat].but_king | coverage_[partner].but_king;
  }
  Bitboard Guarded(Seat seat) const { return GuardedByPieces(seat) | zone(seat); }

  // The squares that a seat's king could step to, were it not for attacks through him.
  const Bitboard& flights(Seat seat) const { return flights_[seat]; }

 private:
  uint64_t MovePieces(const Position& position, const Bitboard& changed);
  void MapPawns();
  Bitboard MapPawnsAndKing(Seat seat, const Bitboard& changed);
  void MapOfficers(Seat seat, Kind kind);
  void MapProspects();

  Position position_;
  Bitboard blockers_;
  Bitboard pawns_;
  Bitboard blocked_pawns_;
  Bitboard runners_;
  PerSeat<Coverage> coverage_;
  PerSeat<Prospects> prospects_;
  PerSeat<Bitboard> flights_;
  PerSeat<Bitboard> rook_lines_;
  PerSeat<Bitboard> bishop_lines_;
  std::array<Bitboard, 64> troops_;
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
