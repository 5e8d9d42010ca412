// Mating a king who has next to nothing left. What is good in other positions, such as a king at
// home among his guards, would keep the winner shuffling. So this term stands in for all others.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "eval/attack_map.h"
#include "eval/terms.h"
#include "eval/terms/armies.h"
#include "eval/worth.h"

namespace quatro {

enum MopUpColumn : uint8_t {
  kMopUpLead,          // Once for each hunter, so that he is glad to come to this.
  kMopUpWorth,         // Anybody's rough worth, in kWorthUnits.
  kMopUpPawnSteps,     // The lines that anybody's pawns have behind them.
  kMopUpKingNearness,  // As for `hunt`.
  kMopUpCornering,     // As for `hunt`.
  kMopUpConfinement,   // How little room the hunted king has.
  kMopUpMenNearness,   // How near each of the hunter's officers is.
};

inline int RoughWorthOf(const Position& position, const Mask& men) {
  int worth = 0;
  for (const Square square : SquareList(men)) {
    if (position.at(square).kind() != kKing) worth += RoughWorth(position.at(square));
  }
  return worth;
}

// The seat who is alone against one side, with few men, and far behind.
inline std::optional<Seat> FindQuarry(const Position& position) {
  constexpr int kMostDefence = RoughWorth(kRook) + RoughWorth(kWazir) + RoughWorth(kFers);
  constexpr int kLeastLead = 500;
  if (position.alive() == SeatSet::All() || position.side_count() != 2) return std::nullopt;
  for (const Seat seat : position.alive()) {
    if ((position.SideOf(seat) & position.alive()).size() > 1) continue;
    const int defence = RoughWorthOf(position, position.men(seat));
    if (defence <= kMostDefence &&
        RoughWorthOf(position, position.enemies(seat)) >= defence + kLeastLead) {
      return seat;
    }
  }
  return std::nullopt;
}

// The squares that a king could walk to, if his enemies stood still. A wall whose man is
// unguarded holds nothing, so the hunter's king comes up to guard it.
inline int RoomOf(const AttackMap& map, Seat seat) {
  const Position& position = map.position();
  const Mask open = position.rules().board - map.AttackedByEnemies(seat);
  Mask room = Mask::Of(position.king(seat));
  for (Mask fringe = map.zone(seat) & open; !fringe.empty();) {
    room |= fringe;
    fringe = (fringe.Neighbours() & open) - room;
  }
  return room.size();
}

template <typename Tally>
void CountMopUp(const AttackMap& map, Seat seat, Seat quarry, Tally& tally) {
  const Position& position = map.position();
  const auto add = [&](MopUpColumn column, int count) {
    tally.Add(WeightIndex(Term::kMopUp, 0, column), count);
  };
  add(kMopUpWorth, RoughWorthOf(position, position.men(seat)) / kWorthUnit);
  for (const Square square : SquareList(map.men(seat, kPawn))) {
    add(kMopUpPawnSteps, LineAlong(position.at(square).heading(), square));
  }
  if (seat == quarry) return;

  const Square target = position.king(quarry);
  add(kMopUpLead, 1);
  add(kMopUpKingNearness, Nearness(position.king(seat), target));
  add(kMopUpCornering, Cornering(target));
  // The side of the box says more than its area, of which the last few squares matter most.
  add(kMopUpConfinement, 4 * kBoardSize - static_cast<int>(std::sqrt(16 * RoomOf(map, quarry))));
  const Mask officers = position.men(seat) - map.pawns() - Mask::Of(position.king(seat));
  for (const Square square : SquareList(officers)) add(kMopUpMenNearness, Nearness(square, target));
}

}  // namespace quatro
