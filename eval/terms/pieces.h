// The terms of a group: a seat's pieces of one kind. They may depend only on what
// AttackMap::Update() watches, since an Evaluator keeps a group's sum until then.
#pragma once

#include "engine/board/geometry.h"
#include "eval/attack_map.h"
#include "eval/terms.h"

namespace quatro {

template <typename Tally>
void CountOfficers(const AttackMap& map, Seat seat, Kind kind, Tally& tally) {
  static constexpr Bitboard kDark =
      Bitboard::Where([](Square square) { return (square.file() + square.rank()) % 2 == 0; });
  const Bitboard& pieces = map.pieces(seat, kind);
  const auto& [safe, zones, greater] = map.targets(seat);

  for (const Square square : SquareList(pieces)) {
    const Bitboard& attacks = map.attacks(square);
    tally.AddPieceSquare(Piece(seat, kind), square);
    tally.Add(WeightIndex(Term::kSafeSquares, kind, MobilityBand((attacks & safe).size())));
    if (!attacks.Intersects(zones | greater)) continue;
    tally.Add(WeightIndex(Term::kKingZoneAttacks, kind), (attacks & zones).size());
    if (const int threats = (LeapReach(kind, square) & greater).size(); threats > 0) {
      tally.Add(WeightIndex(Term::kLeaperThreats, kind, threats > 1 ? 1 : 0));
    }
  }

  if (kind == kBishop || kind == kFers || kind == kCamel) {
    tally.Add(WeightIndex(Term::kColourPair, kind),
              pieces.Intersects(kDark) && !(pieces - kDark).empty());
  }
}

template <typename Tally>
void CountGroup(const AttackMap& map, Seat seat, Kind kind, Tally& tally) {
  if (kind < kKing) return CountOfficers(map, seat, kind, tally);
  map.pieces(seat, kind).ForEach([&](Square square) {
    tally.AddPieceSquare(map.position().at(square), square);
  });
}

}  // namespace quatro
