#include "engine/notation/why_illegal.h"

#include "absl/strings/str_format.h"
#include "engine/attacks.h"

namespace quatro {
namespace {

// "Red's rook on e1".
std::string ManOn(const Position& position, Square square) {
  const Piece piece = position.at(square);
  return absl::StrFormat("%s's %s on %s", SeatName(position.variant(), piece.owner()),
                         KindName(piece.kind()), square.ToString());
}

// The enemies who would attack the mover's king after the move.
Bitboard AttackersAfter(const Position& position, Square from, Square to) {
  const Square king = position.king(position.turn());
  Bitboard taken = Bitboard::Of(to);
  if (const Square runner = position.EnPassantVictim(Move(from, to))) taken |= Bitboard::Of(runner);
  return Attackers(position, from == king ? to : king, position.enemies(position.turn()) - taken,
                   (position.blockers() - taken - Bitboard::Of(from)) | Bitboard::Of(to));
}

}  // namespace

bool HasTheWay(const Position& position, Square from, Square to) {
  const Piece piece = position.at(from);
  if ((position.friends(piece.owner()) | position.rules().walls).contains(to)) return false;
  const bool attacks = Attacks(position, from, to, position.blockers());
  if (!piece.is_pawn()) return attacks;
  if (attacks) return position.at(to) || position.EnPassantVictim(Move(from, to));
  const Square ahead = from + Forward(piece.heading());
  if (position.at(ahead) || position.at(to)) return false;
  return to == ahead || (position.rules().pawn_starts[piece.heading()].contains(from) &&
                         to == ahead + Forward(piece.heading()));
}

std::string WhyIllegal(const Position& position, Square from, Square to) {
  std::string cannot =
      absl::StrFormat("the %s on %s cannot go to %s", KindName(position.at(from).kind()),
                      from.ToString(), to.ToString());
  if (!HasTheWay(position, from, to)) return cannot;
  const Square king = position.king(position.turn());
  const Square attacker = AttackersAfter(position, from, to).First();
  const std::string enemy = ManOn(position, attacker);
  if (from == king) return cannot + ", where he would be in check from " + enemy;
  if (Attacks(position, attacker, king, position.blockers())) {
    return cannot + ", for that leaves the king in check from " + enemy;
  }
  return cannot + ", for it is pinned to the king by " + enemy;
}

std::string WhyNoCastling(const Position& position, int end) {
  const Seat seat = position.turn();
  if (!position.castling().has(seat, end)) return "the king has no right to castle on that side";
  const Square king = position.king(seat);
  const Square rook = kRookHomes[seat][end];
  const Bitboard between = Between(king, rook, Relate(king, rook).axis()) & position.blockers();
  if (!between.empty()) return "the king cannot castle past " + ManOn(position, between.First());
  if (position.in_check().contains(seat)) return "the king cannot castle out of check";
  return "the king cannot castle through or into check";
}

}  // namespace quatro
