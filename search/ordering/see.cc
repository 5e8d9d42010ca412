#include "search/ordering/see.h"

#include <array>
#include <cstdint>

#include "engine/attacks.h"
#include "eval/worth.h"

namespace quatro {
namespace {

// The pieces that can join in on one square, at once or when those in front of them have gone.
class Exchange {
 public:
  Exchange(const Position& position, Square square, const Bitboard& candidates,
           const Bitboard& blockers)
      : position_(position) {
    candidates.ForEach([&](Square from) {
      if (count_ < kMostAttackers && Attacks(position, from, square, blockers - candidates)) {
        pieces_[count_++] = {from, position.at(from).owner(), RoughWorth(position.at(from)), 0};
      }
    });
    // Only a slider's line has pieces in it, and a pawn that looks the other way closes it for
    // good.
    for (int i = 0; i < count_; ++i) {
      const Relation relation = Relate(pieces_[i].square, square);
      if (!relation.in_line()) continue;
      (Between(pieces_[i].square, square, relation.axis()) & candidates).ForEach([&](Square front) {
        pieces_[i].in_front |= 1U << IndexOf(front);
      });
    }
  }

  // Each side's gain, under its lowest seat, once a piece of `holder` stands on the square.
  PerSeat<int> Resolve(Seat holder, int worth, uint32_t gone, int captures_left) const {
    PerSeat<int> best{};
    for (int later = 1; later < kSeatCount && captures_left > 0; ++later) {
      const Seat seat = (holder + later) % kSeatCount;
      const int taker = position_.AreEnemies(seat, holder) ? Cheapest(seat, gone) : kNobody;
      if (taker == kNobody) continue;
      PerSeat<int> gains =
          Resolve(seat, pieces_[taker].worth, gone | 1U << taker, captures_left - 1);
      gains[SideIndex(seat)] += worth;
      gains[SideIndex(holder)] -= worth;
      if (gains[SideIndex(seat)] <= best[SideIndex(seat)]) continue;
      best = gains;
      // A player leaves the capture to its partner if that pays better, but never to a rival.
      if (!HasTeams(position_.variant()) || best[SideIndex(seat)] >= worth) break;
    }
    return best;
  }

  int SideIndex(Seat seat) const { return *position_.SideOf(seat); }

 private:
  static constexpr int kMostAttackers = 31;
  static constexpr int kNobody = kMostAttackers;

  struct Piece {
    Square square;
    Seat owner;
    int worth;
    uint32_t in_front;
  };

  int IndexOf(Square square) const {
    for (int i = 0; i < count_; ++i) {
      if (pieces_[i].square == square) return i;
    }
    return kNobody;
  }

  int Cheapest(Seat seat, uint32_t gone) const {
    int cheapest = kNobody;
    for (int i = 0; i < count_; ++i) {
      if (pieces_[i].owner != seat || (gone >> i & 1) != 0 || (pieces_[i].in_front & ~gone) != 0)
        continue;
      if (cheapest == kNobody || pieces_[i].worth < pieces_[cheapest].worth) cheapest = i;
    }
    return cheapest;
  }

  const Position& position_;
  std::array<Piece, kMostAttackers> pieces_;
  int count_ = 0;
};

int WorthAfter(const Position& position, Move move) {
  return move.is_promotion() ? RoughWorth(move.promotion()) : RoughWorth(position.at(move.from()));
}

}  // namespace

int ImmediateGain(const Position& position, Move move) {
  const int promotion = move.is_promotion() ? RoughWorth(move.promotion()) - RoughWorth(kPawn) : 0;
  return RoughWorth(position.at(move.to())) + promotion;
}

int See(const Position& position, Move move) {
  // The work can triple with each, among rivals.
  const int most_recaptures = position.side_count() > 2 ? 4 : 6;
  const Seat mover = position.turn();
  const Bitboard& origin = Bitboard::Of(move.from());
  const Bitboard candidates = AttackerCandidates(position, move.to()) - origin;
  const Bitboard blockers = position.blockers() - origin;
  const bool contested =
      static_cast<bool>((candidates & position.enemies(mover)).Find([&](Square from) {
        return Attacks(position, from, move.to(), blockers);
      }));
  if (!contested) return ImmediateGain(position, move);
  const Exchange exchange(position, move.to(), candidates, blockers);
  const PerSeat<int> gains =
      exchange.Resolve(mover, WorthAfter(position, move), 0, most_recaptures);
  return ImmediateGain(position, move) + gains[exchange.SideIndex(mover)];
}

bool SeeAtLeast(const Position& position, Move move, int least) {
  const int at_best = ImmediateGain(position, move);
  if (at_best < least) return false;
  return at_best - WorthAfter(position, move) >= least || See(position, move) >= least;
}

}  // namespace quatro
