// The inputs of the policy net: the traits of a position, of a piece and of a move. The search adds
// up their vectors and the trainer lists them, each with a tally of its own.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/movegen.h"
#include "eval/features.h"
#include "eval/net/inputs.h"
#include "eval/net/policy_net.h"
#include "search/ordering/checks.h"
#include "search/ordering/contacts.h"
#include "search/ordering/threats.h"

namespace quatro {

// For a rough worth from 0 up: next to nothing, a pawn or two, a minor piece, and so on.
inline int StakeBand(int worth) {
  constexpr std::array<int, kStakeBands - 1> kFirsts = {50, 140, 260, 450, 700};
  int band = 0;
  for (const int first : kFirsts) band += worth >= first ? 1 : 0;
  return band;
}

// For each square: its distance from the nearest enemy king in eight bands, + 8 next to the mover's
// own king, or + 16 two steps from it.
class KingDistances {
 public:
  explicit KingDistances(const Position& position);

  int of(Square square) const { return codes_[square.index()]; }

 private:
  std::array<uint8_t, Square::kCount> codes_;
};

class PolicyInputs {
 public:
  // A move has no more, with those of its piece and the position.
  static constexpr int kMostInputs = static_cast<int>(Trait::kCount) + 2;

  // Of the mover in the map's position. The map must stay as it is.
  explicit PolicyInputs(const AttackMap& map);

  template <typename Tally>
  void OfPosition(Tally& tally) const {
    const int besieged = (map_.zone(mover_) & threats_.attacked()).size();
    const int danger = 3 * std::min(besieged, 2) + std::min(map_.flights(mover_).size(), 2);
    tally.Add(PolicyInput(Trait::kPhase, 0, 8 * Phase(position_) / kFullPhase));
    tally.Add(PolicyInput(Trait::kOthers, 0, FromMover(position_.live()) >> 1));
    tally.Add(PolicyInput(Trait::kChecked, 0, FromMover(position_.in_check())));
    tally.Add(PolicyInput(Trait::kKingDanger, 0, danger));
    tally.Add(PolicyInput(Trait::kWorstThreat, 0, StakeBand(worst_loss_)));
  }

  template <typename Tally>
  void OfPiece(Square from, Tally& tally) const {
    const Piece piece = position_.at(from);
    const Kind kind = piece.kind();
    tally.Add(PolicyInput(Trait::kFrom, kind, View(from)));
    tally.Add(PolicyInput(Trait::kFromKings, kind, distances_.of(from)));
    if (kind < kKing) {
      CountReach(Trait::kFromMobility, Trait::kFromSiege, kind, map_.attacks(from), tally);
      tally.Add(PolicyInput(Trait::kFromTargets, 0, TargetsOf(map_.attacks(from))));
    }
    int uncovers = 0;
    for (const Bitboard& line : lines_) uncovers = 2 * uncovers + (line.contains(from) ? 1 : 0);
    tally.Add(PolicyInput(Trait::kUncovers, 0, uncovers));
    if (!threats_.attacked().contains(from)) return;
    const int loss = threats_.LossIfStaying(piece, from);
    tally.Add(PolicyInput(Trait::kFromThreat, kind, loss == 0 ? 0 : loss < worst_loss_ ? 1 : 2));
    tally.Add(PolicyInput(Trait::kFromAttackers, 0, AttackersOf(from)));
  }

  template <typename Tally>
  void OfMove(Move move, Tally& tally) const {
    const Square to = move.to();
    const Piece piece = position_.at(move.from());
    const Kind kind = piece.kind();
    const Piece arrived = move.is_promotion() ? Piece(mover_, move.promotion()) : piece;
    const Bitboard attacks = AttacksOf(arrived, to, map_.blockers() - Bitboard::Of(move.from()));
    tally.Add(PolicyInput(Trait::kTo, kind, View(to)));
    tally.Add(PolicyInput(Trait::kToKings, kind, distances_.of(to)));
    CountReach(Trait::kToMobility, Trait::kToSiege, kind, attacks, tally);
    tally.Add(PolicyInput(Trait::kToTargets, 0, TargetsOf(attacks)));
    if (attacks.Intersects(safe_checks_)) tally.Add(PolicyInput(Trait::kParries, kind, 0));
    if (contested_.contains(to) || move.is_promotion()) CountExchange(move, kind, tally);

    const auto [threatened, guarded] = contacts_.After(position_, move, attacks);
    if (threatened > 0) tally.Add(PolicyInput(Trait::kThreatens, kind, StakeBand(threatened)));
    if (guarded > 0) tally.Add(PolicyInput(Trait::kGuards, 0, StakeBand(guarded)));
    if (attacks.Intersects(telling_) || lines_.back().contains(move.from())) {
      CountCheck(move, kind, attacks, tally);
    }
    if (const Bitboard next = attacks & checks_.Of(arrived) & map_.targets(mover_).safe;
        !next.empty()) {
      tally.Add(PolicyInput(Trait::kAimsCheck, kind, (next - threats_.attacked()).empty() ? 0 : 1));
    }
  }

 private:
  int View(Square square) const { return kSquareViews[mover_][square.index()]; }
  int FromMover(SeatSet seats) const { return (seats.bits() * 0x11 >> mover_) & 15; }
  int AttackersOf(Square square) const {
    SeatSet attackers;
    for (const Seat enemy : enemies_) {
      attackers = attackers | SeatSet(unsigned{map_.coverage(enemy).all.contains(square)} << enemy);
    }
    return FromMover(attackers) >> 1;
  }
  int TargetsOf(const Bitboard& attacks) const {
    return int{attacks.Intersects(officers_[0])} | int{attacks.Intersects(officers_[1])} << 1 |
           int{attacks.Intersects(officers_[2])} << 2;
  }

  template <typename Tally>
  void CountReach(Trait mobility, Trait siege, Kind kind, const Bitboard& attacks,
                  Tally& tally) const {
    const AttackTargets& targets = map_.targets(mover_);
    tally.Add(PolicyInput(mobility, kind, MobilityBand((attacks & targets.safe).size())));
    if (!attacks.Intersects(targets.zones)) return;
    tally.Add(PolicyInput(siege, kind, std::min((attacks & targets.zones).size(), 3) - 1));
  }

  template <typename Tally>
  void CountExchange(Move move, Kind kind, Tally& tally) const {
    const Piece victim = position_.at(move.to());
    const int exchange = threats_.Exchange(position_, move);
    tally.Add(PolicyInput(Trait::kToAttackers, kind, AttackersOf(move.to())));
    const int sort = (exchange < 0 ? 2 : 0) + (victim ? 1 : 0);
    tally.Add(PolicyInput(Trait::kExchange, 0, 4 * StakeBand(std::abs(exchange)) + sort));
    if (move.is_promotion()) tally.Add(PolicyInput(Trait::kPromotion, move.promotion(), 0));
    if (!victim) return;
    const int whose = victim.is_grey() ? 0 : SeatsBetween(mover_, victim.owner());
    tally.Add(
        PolicyInput(Trait::kVictim, victim.kind(), whose + (victim.is_one_point_queen() ? 4 : 0)));
  }

  template <typename Tally>
  void CountCheck(Move move, Kind kind, const Bitboard& attacks, Tally& tally) const {
    for (const Seat enemy : enemies_) {
      if (!attacks.contains(position_.king(enemy))) continue;
      const int boxed = (map_.flights(enemy) - attacks).empty() ? 1 : 0;
      tally.Add(PolicyInput(Trait::kCheck, kind, 2 * (SeatsBetween(mover_, enemy) - 1) + boxed));
    }
    Position next;
    next.MakeMove(position_, move);
    const bool is_over = next.is_won() || IsMated(next);
    if (is_over || next.alive() != position_.alive()) {
      tally.Add(PolicyInput(Trait::kEliminates, 0, is_over ? 1 : 0));
    }
  }

  const AttackMap& map_;
  const Position& position_;
  const Seat mover_;
  const SeatSet enemies_;
  const Threats threats_;
  const Contacts contacts_;
  const CheckSquares checks_;
  const KingDistances distances_;
  const Bitboard contested_;  // The squares that are attacked or occupied.
  // What the mover's queens, rooks and bishops attack, and last the open lines to enemy kings.
  const std::array<Bitboard, 4> lines_;
  std::array<Bitboard, 3> officers_;  // The enemies', in the order of play.
  Bitboard safe_checks_;              // Where an enemy could check the mover, and not be taken.
  Bitboard telling_;    // The enemy kings, and the flights of those that are in check.
  int worst_loss_ = 0;  // Of the mover's pieces, if they stay.
};

}  // namespace quatro
