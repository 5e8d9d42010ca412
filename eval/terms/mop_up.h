// Mop-up: checkmating kings that have next to nothing left. What is good in other positions, such
// as a king at home among its guards, would keep the winner shuffling. So this term and the
// material take over.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "eval/attack_map.h"
#include "eval/features.h"
#include "eval/terms.h"
#include "eval/terms/armies.h"
#include "eval/worth.h"

namespace quatro {

enum MopUpColumn : uint8_t {
  kMopUpLead,           // For each hunter, so that it is glad to come to this and to a mate.
  kMopUpWorth,          // Anybody's rough worth, in kWorthUnits.
  kMopUpPawnSteps,      // The lines that anybody's pawns have behind them.
  kMopUpKingNearness,   // As for `hunt`.
  kMopUpCornering,      // As for `hunt`.
  kMopUpConfinement,    // How little room the hunted king has.
  kMopUpPieceNearness,  // How near each of the hunter's officers is.
};

// Who hunts whom, and how far mopping up has taken over from the other terms.
struct Hunt {
  int Faded(int strength) const { return strength * (kWholeFeature - part) / kWholeFeature; }

  SeatSet hunters;  // The living seats of the side with most pieces.
  int part = 0;  // It grows by steps as the others' pieces go, so that no capture lowers the score.
};

// Mopping up begins when the defenders have less than this rough worth.
inline constexpr int kFirstDefence = 1'600;

// Whether a seat of a duel wins by force: against a bare king with a clear lead or a piece that can
// checkmate it, with a heavy piece and a clear lead against wazirs and ferses or a rook, or with an
// overwhelming army.
inline bool WinsByForce(const AttackMap& map, Seat seat) {
  constexpr int kClearLead = 600;
  constexpr int kOverwhelmingLead = 3'000;
  const Seat enemy = map.position().alive().After(seat);
  const int defence = map.worth(enemy);
  const int lead = map.worth(seat) - defence;
  if (defence >= kFirstDefence) return false;
  if (defence == 0 && lead >= kClearLead) return true;
  const Bitboard cannot_fork = map.pieces(enemy, kWazir) | map.pieces(enemy, kFers) |
                               map.pieces(enemy, kRook) | map.pieces(enemy, kKing);
  const bool is_harmless =
      defence <= RoughWorth(kRook) && cannot_fork == map.position().pieces(enemy);
  if (defence > 0 && lead < (is_harmless ? kClearLead : kOverwhelmingLead)) return false;
  return std::ranges::any_of(kMatingKinds, [&](Kind kind) {
    return !map.pieces(seat, kind).empty() && (kind != kMann || defence == 0);
  });
}

// A duel's weights know how to make progress while there is a fight, and hand over only after it.
inline Hunt FindHuntInDuel(const AttackMap& map) {
  for (const Seat seat : map.position().alive()) {
    if (WinsByForce(map, seat)) return {SeatSet::Of(seat), kWholeFeature};
  }
  return {};
}

inline Hunt FindHunt(const AttackMap& map, bool is_duel = false) {
  if (is_duel) return FindHuntInDuel(map);
  // It begins at the first defence and lead, and is whole from the second.
  constexpr int kWholeDefence = RoughWorth(kRook) + RoughWorth(kWazir) + RoughWorth(kFers);
  constexpr int kFirstLead = RoughWorth(kRook) - RoughWorth(kBishop);
  constexpr int kWholeLead = 450;
  const Position& position = map.position();
  Seat leader = 0;
  int most = 0;
  int all = 0;
  for (const Seat side : position.sides()) {
    int worth = 0;
    for (const Seat seat : position.SideOf(side)) worth += map.worth(seat);
    if (worth > most) leader = side;
    most = std::max(most, worth);
    all += worth;
  }
  const int defence = all - most;
  if (defence >= kFirstDefence || !position.rules().homes_in_corners) return {};
  const auto ramp = [](int value, int first, int whole) {
    return std::clamp(kWholeFeature * (value - first) / (whole - first), 0, kWholeFeature);
  };
  return {position.SideOf(leader) & position.alive(),
          std::min(ramp(defence, kFirstDefence, kWholeDefence),
                   ramp(most - defence, kFirstLead, kWholeLead))};
}

// The squares that a king could walk to, if its enemies stood still. A wall whose piece is
// unguarded holds nothing, so the hunter's king comes up to guard it.
inline int RoomOf(const AttackMap& map, Seat seat) {
  const Position& position = map.position();
  const Bitboard open = position.rules().board - map.AttackedByEnemies(seat);
  Bitboard room = Bitboard::Of(position.king(seat));
  for (Bitboard fringe = map.zone(seat) & open; !fringe.empty();) {
    room |= fringe;
    fringe = (fringe.Neighbours() & open) - room;
  }
  return room.size();
}

// The hunted king that is nearest to being mated.
inline Seat FindTargetKing(const Position& position, SeatSet hunters) {
  Seat target_seat = 0;
  int greatest = -1;
  // Counted from a hunter, so that a tie falls the same way after a quarter turn.
  const Seat first = hunters.After(position.turn());
  for (int later = 1; later < kSeatCount; ++later) {
    const Seat seat = (first + later) % kSeatCount;
    if (!(position.alive() - hunters).contains(seat)) continue;
    int plight = Cornering(position.king(seat));
    for (const Seat hunter : hunters)
      plight += Nearness(position.king(hunter), position.king(seat));
    if (plight > greatest) target_seat = seat;
    greatest = std::max(greatest, plight);
  }
  return target_seat;
}

template <typename Tally>
void CountMopUp(const AttackMap& map, Seat seat, SeatSet hunters, Tally& tally) {
  // More than the chase of one king can count, which begins again with the next.
  constexpr int kLeadForEachMate = 12;
  const Position& position = map.position();
  const auto add = [&](MopUpColumn column, int count) {
    tally.Add(WeightIndex(Term::kMopUp, 0, column), count);
  };
  add(kMopUpWorth, map.worth(seat) / kWorthUnit);
  for (const Square square :
       SquareList(position.pieces(seat) - Bitboard::Of(position.king(seat)))) {
    const Piece piece = position.at(square);
    tally.Add(WeightIndex(Term::kMaterial, piece.kind()));
    if (piece.is_pawn()) add(kMopUpPawnSteps, LineAlong(piece.heading(), square));
  }
  if (!hunters.contains(seat)) return;

  const Seat target_seat = FindTargetKing(position, hunters);
  const Square target = position.king(target_seat);
  const SeatSet mated = SeatSet::All() - position.SideOf(seat) - position.alive();
  add(kMopUpLead, 1 + kLeadForEachMate * mated.size());
  add(kMopUpKingNearness, Nearness(position.king(seat), target));
  add(kMopUpCornering, Cornering(target));
  // The side of the box says more than its area, of which the last few squares matter most.
  add(kMopUpConfinement,
      4 * kBoardSize - static_cast<int>(std::sqrt(16 * RoomOf(map, target_seat))));
  const Bitboard officers = position.pieces(seat) - map.pawns() - Bitboard::Of(position.king(seat));
  for (const Square square : SquareList(officers))
    add(kMopUpPieceNearness, Nearness(square, target));
}

}  // namespace quatro
