#include "eval/attack_map.h"

#include "engine/board/rays.h"
#include "eval/terms.h"

namespace quatro {
namespace {

// By heading: the squares from which a pawn is at most kRunnerSteps from that line.
template <int kPromotionLine>
inline constexpr auto kRunnerZones = [] {
  std::array<Bitboard, 4> zones;
  for (const Heading heading : kHeadings) {
    zones[heading] = Bitboard::Where(
        [=](Square square) { return LineAlong(heading, square) >= kPromotionLine - kRunnerSteps; });
  }
  return zones;
}();

}  // namespace

Kind SeatAttacks::LeastAttacker(Square square) const {
  // No branch, since the kind cannot be foreseen.
  unsigned tiers = 0;
#pragma GCC unroll 12
  for (size_t tier = 0; tier < kKindsByWorth.size(); ++tier) {
    tiers |= unsigned{by_kind[kKindsByWorth[tier]].contains(square)} << tier;
  }
  return tiers != 0 ? kKindsByWorth[std::countr_zero(tiers)] : kKing;
}

[[gnu::flatten]] uint64_t AttackMap::Update(const Position& position) {
  const Bitboard changed = position.SquaresDifferingFrom(position_);
  uint64_t stale = MovePieces(position, changed);
  CopyAligned(position_, position);
  blockers_ = position.blockers();
  MapPawns();

  PerSeat<Bitboard> new_attacks;
  for (const Seat seat : kSeats) new_attacks[seat] = MapPawnsAndKing(seat, changed);
#pragma GCC unroll 4
  for (const Seat seat : kSeats) {
    Bitboard touched = changed | new_attacks[seat ^ 1] | new_attacks[seat ^ 3];
    if (position.AreEnemies(seat, Opposite(seat))) touched |= new_attacks[Opposite(seat)];
    unsigned kinds = 0;
    for (int kind = 0; kind < kKing; ++kind) {
      kinds |= static_cast<unsigned>(coverage_[seat].by_kind[kind].Intersects(touched)) << kind;
    }
    stale |= uint64_t{kinds} << PieceGroup(seat, kQueen);
  }

  ForEachGroup(stale, [&](Seat seat, Kind kind) {
    if (kind < kKing) MapOfficers(seat, kind);
  });
  for (SeatAttacks& coverage : coverage_) {
    Bitboard covered = coverage.by_kind[kPawn];
    for (int kind = 0; kind < kKing; ++kind) covered |= coverage.by_kind[kind];
    coverage.but_king = covered;
    coverage.all = covered | coverage.by_kind[kKing];
  }
  MapTargets();
  for (int later = 0, moves = 0; later < kSeatCount; ++later) {
    const Seat seat = (position.turn() + later) & 3;
    moves_before_[seat] = moves;
    moves += position.alive().contains(seat) ? 1 : 0;
  }
  return stale;
}

uint64_t AttackMap::MovePieces(const Position& position, const Bitboard& changed) {
  uint64_t moved = 0;
  const auto toggle = [&](Piece piece, Square square, int change) {
    if (!piece || piece.is_grey()) return;
    groups_[PieceGroup(piece.owner(), piece.kind())] ^= Bitboard::Of(square);
    moved |= uint64_t{1} << PieceGroup(piece.owner(), piece.kind());
    officer_counts_[piece.owner()] += piece.kind() < kKing ? change : 0;
    worths_[piece.owner()] += piece.kind() != kKing ? change * RoughWorth(piece) : 0;
  };
  for (const Square square : SquareList(changed)) {
    toggle(position_.at(square), square, -1);
    toggle(position.at(square), square, 1);
  }
  return moved;
}

void AttackMap::MapPawns() {
  const auto& zones =
      position_.rules().promotion_line == kBoardSize ? kRunnerZones<kBoardSize> : kRunnerZones<11>;
  const auto pawns = [&](Heading heading) { return position_.moving(PawnWay(heading)); };
  const auto blocked = [&](Heading heading) {
    return pawns(heading) & blockers_.Shifted(-Forward(heading));
  };
  const auto running = [&](Heading heading) { return pawns(heading) & zones[heading]; };
  pawns_ = position_.pawns();
  blocked_pawns_ = blocked(kNorth) | blocked(kEast) | blocked(kSouth) | blocked(kWest);
  runners_ = running(kNorth) | running(kEast) | running(kSouth) | running(kWest);
}

// Returns the squares that the seat's pawns or king have begun or ceased to attack.
Bitboard AttackMap::MapPawnsAndKing(Seat seat, const Bitboard& changed) {
  // Two headings share each diagonal step.
  const auto sideways = [&](Heading heading) {
    const Bitboard own = pieces(seat, kPawn);
    const Bitboard ahead = position_.moving(PawnWay(heading));
    return (own & (ahead | position_.moving(kEastPawn))).Shifted({1, 0}) |
           (own & (ahead | position_.moving(kWestPawn))).Shifted({-1, 0});
  };
  const Bitboard by_pawns = sideways(kNorth).Shifted({0, 1}) | sideways(kSouth).Shifted({0, -1});
  const Square king = position_.king(seat);
  const Bitboard by_king = KingReach(king) & position_.rules().board;

  auto& by_kind = coverage_[seat].by_kind;
  const bool king_moved = by_king != by_kind[kKing];
  if (king && (king_moved || changed.Intersects(rook_lines_[seat] | bishop_lines_[seat]))) {
    rook_lines_[seat] = RookAttacks(king, blockers_);
    bishop_lines_[seat] = BishopAttacks(king, blockers_);
  }
  const Bitboard difference = (by_kind[kPawn] ^ by_pawns) | (by_kind[kKing] ^ by_king);
  by_kind[kPawn] = by_pawns;
  by_kind[kKing] = by_king;
  return difference;
}

void AttackMap::MapTargets() {
  Bitboard greater = position_.moving(kOrthogonalSlide) |
                     (position_.moving(kDiagonalSlide) & position_.moving(kKnightLeap));
  for (const Seat seat : kSeats) greater |= pieces(seat, kKing);
#pragma GCC unroll 4
  for (const Seat seat : kSeats) {
    const Bitboard friends = position_.friends(seat);
    const auto of_enemy = [&](Kind kind) {
      return OfEnemies(seat, [kind](const SeatAttacks& enemy) { return enemy.by_kind[kind]; });
    };
    targets_[seat] = {position_.rules().board - friends - of_enemy(kPawn), of_enemy(kKing),
                      greater - friends};
    flights_[seat] = zone(seat) - friends - AttackedByEnemies(seat);
  }
}

void AttackMap::MapOfficers(Seat seat, Kind kind) {
  Bitboard covered;
  for (const Square square : SquareList(pieces(seat, kind))) {
    attacks_[square.index()] = AttacksOf(kind, square, blockers_);
    covered |= attacks_[square.index()];
  }
  coverage_[seat].by_kind[kind] = covered;
}

}  // namespace quatro
