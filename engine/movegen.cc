#include "engine/movegen.h"

#include <algorithm>
#include <cassert>

#include "engine/attacks.h"
#include "engine/board/rays.h"
#include "engine/pawn_moves.h"

namespace quatro {
namespace {

// Writes one seat's legal moves. Every Write function returns the new end of the list.
//
// Pieces that are not pinned, out of check, need no test of legality, and go by vector stores. All
// the rest are rare, and take a plain path.
class Generator {
 public:
  [[gnu::always_inline]] Generator(const Position& position, Seat seat, SeatSet en_passant_rights)
      : closed_(position.friends(seat) | position.rules().walls),
        enemies_(position.prey(seat)),
        position_(position),
        seat_(seat),
        king_(position.king(seat)),
        en_passant_rights_(en_passant_rights - position.SideOf(seat)) {}

  [[gnu::always_inline]] Move* WriteAll(Move* const first) const {
    Move* out = first;
    const Bitboard pinned = MayBePinned() ? Pinned() : Bitboard();
    const bool en_passant = MayTakeEnPassant();
    const Bitboard pawn_prey = en_passant ? enemies_ - SkippedSquares() : enemies_;
    out = WriteUnchecked(out, position_.pieces(seat_) - Bitboard::Of(king_) - pinned, pawn_prey);
    if (!pinned.empty()) [[unlikely]] {
      out = WritePinned(out, pinned, pawn_prey);
    }
    if (position_.in_check().contains(seat_)) [[unlikely]] {
      out = KeepEvasions(first, out);
    } else if (MayCastle()) [[unlikely]] {
      out = WriteCastling(out);
    }
    if (en_passant) [[unlikely]] {
      out = WriteEnPassant(out);
    }
    for (const Square to : SquareList(KingReach(king_) - closed_)) {
      if (IsSafeForKing(to)) *out++ = Move(king_, to);
    }
    return out;
  }

  bool CanKingMove() const {
    return static_cast<bool>(
        (KingReach(king_) - closed_).Find([&](Square to) { return IsSafeForKing(to); }));
  }

 private:
  Bitboard blockers() const { return closed_ | enemies_; }

  bool WinsAtOnce(Square to) const {
    return position_.rules().may_always_take_king && position_.at(to).type() == kKing;
  }

  [[gnu::noinline]] bool IsSafeForKing(Square to) const {
    // The king is lifted, or it would hide the squares behind it from a slider.
    return !IsAttacked(position_, to, enemies_, blockers() - Bitboard::Of(king_)) || WinsAtOnce(to);
  }

  // Whether an enemy slider stands behind the first blocker on either side of the king.
  template <Axis kAxis>
  [[gnu::always_inline]] bool IsSkeweredAlong(const Bitboard& sliders, const Bitboard& gaps) const {
    const Bitboard& line = LineThrough(king_, kAxis);
    if (!line.Intersects(gaps) || !line.Intersects(sliders)) return false;
    const Bitboard first = AttacksAlong<kAxis>(king_, blockers()) & position_.pieces(seat_);
    return AttacksAlong<kAxis>(king_, blockers() - first).Intersects(sliders);
  }

  [[gnu::always_inline]] bool MayBePinned() const {
    // No pin comes through a shelter that is two pieces deep.
    const Bitboard gaps = KingReach(king_).Neighbours() - closed_;
    const Bitboard rooks = position_.moving(kOrthogonalSlide) & enemies_;
    const Bitboard bishops = position_.moving(kDiagonalSlide) & enemies_;
    return IsSkeweredAlong<kAlongRank>(rooks, gaps) || IsSkeweredAlong<kAlongFile>(rooks, gaps) ||
           IsSkeweredAlong<kAlongDiagonal>(bishops, gaps) ||
           IsSkeweredAlong<kAlongAntidiagonal>(bishops, gaps);
  }

  [[gnu::noinline]] Bitboard Pinned() const {
    Bitboard pinned;
    for (const Square sniper : SquareList(SlidersInLine(position_, king_) & enemies_)) {
      const Bitboard shield = Between(king_, sniper, Relate(king_, sniper).axis()) & blockers();
      if (shield.size() == 1) pinned |= shield;
    }
    return pinned & position_.pieces(seat_);
  }

  // A pawn's capture on one of these is en passant, even if an enemy has landed there since.
  [[gnu::always_inline]] Bitboard SkippedSquares() const {
    Bitboard squares;
    for (const Seat runner : en_passant_rights_) squares |= Bitboard::Of(position_.skipped(runner));
    return squares;
  }

  // Errs towards yes, to do without a branch for each right.
  [[gnu::always_inline]] bool MayTakeEnPassant() const {
    Bitboard neighbours;
    for (const int later : {1, 2, 3})
      neighbours |= Reach(position_.skipped(seat_ ^ later), kFersStep);
    return neighbours.Intersects(position_.pieces(seat_) & position_.pawns());
  }

  // The moves of `pieces`, whatever they do to the king.
  [[gnu::always_inline]] Move* WriteUnchecked(Move* out, const Bitboard& pieces,
                                              const Bitboard& pawn_prey) const {
    const Bitboard open = position_.rules().board - closed_;
    const Bitboard empty = open - enemies_;
    out = WritePawnMoves<kNorth>(out, position_, pieces, empty, pawn_prey);
    out = WritePawnMoves<kEast>(out, position_, pieces, empty, pawn_prey);
    out = WritePawnMoves<kSouth>(out, position_, pieces, empty, pawn_prey);
    out = WritePawnMoves<kWest>(out, position_, pieces, empty, pawn_prey);

    const Bitboard leapers = position_.moving(kKnightLeap) | position_.moving(kCamelLeap) |
                             position_.moving(kGiraffeLeap) | position_.moving(kWazirStep) |
                             position_.moving(kFersStep);
    (pieces & leapers).ForEach([&](Square from) {
      out = WriteLeaps(out, LeapsOf(position_.at(from).type(), from), open);
    });

    // Sliders that are boxed in drop out as a set.
    const Bitboard beside_open = open.Shifted({1, 0}) | open.Shifted({-1, 0});
    const Bitboard rooks = beside_open | open.Shifted({0, 1}) | open.Shifted({0, -1});
    const Bitboard bishops = beside_open.Shifted({0, 1}) | beside_open.Shifted({0, -1});
    (pieces & rooks & position_.moving(kOrthogonalSlide)).ForEach([&](Square from) {
      out = WriteSlides<kAlongRank>(out, from, closed_, enemies_);
      out = WriteSlides<kAlongFile>(out, from, closed_, enemies_);
    });
    (pieces & bishops & position_.moving(kDiagonalSlide)).ForEach([&](Square from) {
      out = WriteSlides<kAlongDiagonal>(out, from, closed_, enemies_);
      out = WriteSlides<kAlongAntidiagonal>(out, from, closed_, enemies_);
    });
    return out;
  }

  [[gnu::noinline]] Move* WritePinned(Move* out, Bitboard pinned, Bitboard pawn_prey) const {
    return std::remove_if(out, WriteUnchecked(out, pinned, pawn_prey), [&](Move move) {
      const Bitboard& pin = LineThrough(king_, Relate(king_, move.from()).axis());
      return !pin.contains(move.to()) && !WinsAtOnce(move.to());
    });
  }

  [[gnu::noinline]] Move* KeepEvasions(Move* first, Move* last) const {
    Bitboard answers = position_.rules().board;
    Attackers(position_, king_, enemies_, blockers()).ForEach([&](Square checker) {
      const Relation relation = Relate(king_, checker);
      const Bitboard path =
          relation.in_line() ? Between(king_, checker, relation.axis()) : Bitboard();
      answers &= path | Bitboard::Of(checker);
    });
    return std::remove_if(first, last, [&](Move move) {
      return !answers.contains(move.to()) && !WinsAtOnce(move.to());
    });
  }

  // Whether there is a right, and room for the king's first step.
  [[gnu::always_inline]] bool MayCastle() const {
    const Step along = Forward(Turned(static_cast<Heading>(seat_)));
    return position_.castling().any(seat_) &&
           !(position_.at(king_ + along) && position_.at(king_ - along));
  }

  [[gnu::noinline]] Move* WriteCastling(Move* out) const {
    for (const int end : {0, 1}) {
      const Step step = CastlingStep(seat_, end);
      if (!position_.castling().has(seat_, end)) continue;
      const Square rook = kRookHomes[seat_][end];
      if (Between(king_, rook, Relate(king_, rook).axis()).Intersects(blockers())) continue;
      if (IsSafeForKing(king_ + step) && IsSafeForKing(king_ + step + step)) {
        *out++ = Move(king_, king_ + step + step);
      }
    }
    return out;
  }

  [[gnu::noinline]] Move* WriteEnPassant(Move* out) const {
    const Rules& rules = position_.rules();
    for (const Seat runner : en_passant_rights_) {
      const Square to = position_.skipped(runner);
      if (closed_.contains(to)) continue;
      const Bitboard lifted = Bitboard::Of(position_.runner(runner)) | Bitboard::Of(to);
      const Bitboard pawns = position_.pieces(seat_) & position_.pawns();
      Attackers(position_, to, pawns, blockers()).ForEach([&](Square from) {
        const Bitboard blockers_after =
            (blockers() - lifted - Bitboard::Of(from)) | Bitboard::Of(to);
        if (IsAttacked(position_, king_, enemies_ - lifted, blockers_after) && !WinsAtOnce(to)) {
          return;
        }
        if (rules.pre_promotion_lines[position_.at(from).heading()].contains(from)) {
          out = WritePromotions(out, rules, from, to);
        } else {
          *out++ = Move(from, to);
        }
      });
    }
    return out;
  }

  Bitboard closed_;   // Walls, and the pieces of this side.
  Bitboard enemies_;  // With the grey pieces, which have no way of attacking.
  const Position& position_;
  Seat seat_;
  Square king_;
  SeatSet en_passant_rights_;  // Those that this seat may use.
};

}  // namespace

void MoveList::Generate(const Position& position) {
  if (position.is_won()) [[unlikely]] {
    size_ = 0;
    return;
  }
  assert(position.king(position.turn()));
  const Generator generator(position, position.turn(), position.en_passant_rights());
  size_ = static_cast<int>(generator.WriteAll(moves_.data()) - moves_.data());
  assert(size_ <= kMaxMoves);
}

bool HasLegalMove(const Position& position, Seat seat, SeatSet en_passant_rights) {
  assert(position.alive().contains(seat));
  const Generator generator(position, seat, en_passant_rights);
  if (generator.CanKingMove()) return true;
  std::array<Move, kMoveBufferSize> moves;
  return generator.WriteAll(moves.data()) != moves.data();
}

}  // namespace quatro
