#include "tuning/games/duels.h"

#include <cmath>
#include <cstdlib>
#include <vector>

#include "engine/board/geometry.h"
#include "engine/notation/fen.h"
#include "engine/position.h"
#include "eval/attack_map.h"
#include "eval/drawn_material.h"
#include "eval/evaluate.h"
#include "tuning/random.h"

namespace quatro {
namespace {

constexpr double kLeastKept = 0.08;  // The part of an army that survives.
constexpr double kMostKept = 0.75;
constexpr int kMostLead = 1800;  // In centipawns. A greater one teaches little.
constexpr int kTries = 100;

Diagram Thinned(const Position& position, std::mt19937_64& random) {
  std::vector<Seat> seats;
  for (const Seat seat : position.alive()) seats.push_back(seat);
  const Seat first = seats[random() % seats.size()];
  std::erase(seats, first);
  const Seat second = seats[random() % seats.size()];
  Diagram diagram = {.variant = position.variant(), .turn = first};
  diagram.alive = SeatSet::Of(first) | SeatSet::Of(second);
  const double kept = std::lerp(kLeastKept, kMostKept, RandomFraction(random));
  for (const Seat seat : position.alive()) {
    const bool plays = diagram.alive.contains(seat);
    const Seat heir = random() % 2 == 0 ? first : second;
    for (const Square square : SquareList(position.pieces(seat))) {
      const Piece piece = position.at(square);
      // A king's guards are the last to go.
      const bool is_guard = KingReach(position.king(seat)).contains(square);
      const double chance = !plays ? kept / 4 : is_guard ? std::sqrt(kept) : kept;
      if (piece.kind() == kKing ? plays : RandomFraction(random) < chance) {
        diagram.at(square) = piece.GivenTo(plays ? seat : heir);
      }
    }
  }
  return diagram;
}

bool IsWorthPlaying(const Position& duel) {
  if (duel.is_won() || !duel.in_check().empty() || IsDrawnMaterial(duel)) return false;
  AttackMap map;
  map.Update(duel);
  return std::abs(map.worth(duel.turn()) - map.worth(duel.alive().After(duel.turn()))) <= kMostLead;
}

}  // namespace

Game RandomDuel(const Game& game, std::mt19937_64& random) {
  for (int tries = 0; tries < kTries; ++tries) {
    const Position duel(Thinned(game.position(), random));
    if (IsWorthPlaying(duel))
      return Game::FromFen(game.variant(), WriteFen(duel.ToDiagram())).value();
  }
  return game;
}

}  // namespace quatro
