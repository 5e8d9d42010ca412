#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/position.h"

namespace quatro {

// The squares that one seat attacks.
struct Coverage {
  // The rough worth of the least man who attacks a square of `all`.
  int CheapestAttacker(Square square) const;

  Mask all;
  Mask but_king;  // By men other than the king.
  std::array<Mask, kKindCount> by_kind;
};

// The squares that it matters for a seat's officers to attack.
struct Prospects {
  Mask safe;     // Open to them, and attacked by no enemy pawn.
  Mask zones;    // Next to an enemy king.
  Mask greater;  // Holding an enemy king, or an enemy who is a rook or better.
};

// A seat's men of one kind, as a number below 64.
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
  // or that attacks a square where a man, an enemy pawn's attack or an enemy king's has changed.
  uint64_t Update(const Position& position);

  const Position& position() const { return position_; }
  const Mask& blockers() const { return blockers_; }
  const Mask& pawns() const { return pawns_; }
  const Mask& blocked_pawns() const { return blocked_pawns_; }
  // The pawns within kRunnerSteps of promotion.
  const Mask& runners() const { return runners_; }
  const Coverage& coverage(Seat seat) const { return coverage_[seat]; }
  const Prospects& prospects(Seat seat) const { return prospects_[seat]; }
  // The squares next to a seat's king.
  const Mask& zone(Seat seat) const { return coverage_[seat].by_kind[kKing]; }
  // How many moves are made before a living seat's next one.
  int moves_before(Seat seat) const { return moves_before_[seat]; }

  // Officers are the men other than pawns and kings.
  int officer_count(Seat seat) const { return officer_counts_[seat]; }
  // The rough worth of all but the king.
  int worth(Seat seat) const { return worths_[seat]; }
  const Mask& men(Seat seat, Kind kind) const { return troops_[Troop(seat, kind)]; }
  // Of the officer on that square.
  const Mask& attacks(Square square) const { return attacks_[square.index()]; }
  // What a rook and a bishop would attack from a seat's king.
  const Mask& rook_lines(Seat seat) const { return rook_lines_[seat]; }
  const Mask& bishop_lines(Seat seat) const { return bishop_lines_[seat]; }

  // The union of a mask of each of a seat's enemies.
  template <typename MaskOf>
  Mask OfEnemies(Seat seat, MaskOf mask_of) const {
    const Mask neighbours = mask_of(coverage_[seat ^ 1]) | mask_of(coverage_[seat ^ 3]);
    if (!position_.AreEnemies(seat, Opposite(seat))) return neighbours;
    return neighbours | mask_of(coverage_[Opposite(seat)]);
  }
  Mask AttackedByEnemies(Seat seat) const {
    return OfEnemies(seat, [](const Coverage& enemy) { return enemy.all; });
  }
  // The squares that a seat or his partner guards, the first without and the second with his king.
  Mask GuardedByMen(Seat seat) const {
    const Seat partner = seat ^ position_.rules().partner_offset;
    return coverage_[seat].but_king | coverage_[partner].but_king;
  }
  Mask Guarded(Seat seat) const { return GuardedByMen(seat) | zone(seat); }

  // The squares that a seat's king could step to, were it not for attacks through him.
  const Mask& flights(Seat seat) const { return flights_[seat]; }

 private:
  uint64_t MoveMen(const Position& position, const Mask& changed);
  void MapPawns();
  Mask MapPawnsAndKing(Seat seat, const Mask& changed);
  void MapOfficers(Seat seat, Kind kind);
  void MapProspects();

  Position position_;
  Mask blockers_;
  Mask pawns_;
  Mask blocked_pawns_;
  Mask runners_;
  PerSeat<Coverage> coverage_;
  PerSeat<Prospects> prospects_;
  PerSeat<Mask> flights_;
  PerSeat<Mask> rook_lines_;
  PerSeat<Mask> bishop_lines_;
  std::array<Mask, 64> troops_;
  std::array<Mask, Square::kCount> attacks_;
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
