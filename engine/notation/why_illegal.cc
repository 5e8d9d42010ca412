#include "engine/notation/why_illegal.h"

#include <array>
#include <string_view>

#include "absl/strings/str_format.h"
#include "engine/attacks.h"

namespace quatro {
namespace {

// "Red's rook on e1".
std::string PieceOn(const Position& position, Square square) {
  const Piece piece = position.at(square);
  if (piece.is_grey())
    return absl::StrFormat("the grey %s on %s", KindName(piece.kind()), square.ToString());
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

std::string_view WallName(const Position& position) {
  return position.rules().homes_in_corners ? "the hole" : "a corner of the board";
}

std::string InTheWay(const Position& position, Square square) {
  return (position.at(square) ? PieceOn(position, square) : std::string(WallName(position))) +
         " is in the way";
}

std::string WhyPawnHasNoWay(const Position& position, Square from, Square to) {
  constexpr std::array<std::string_view, 4> kHeadingNames = {
      "north, towards rank 14", "east, towards the n-file", "south, towards rank 1",
      "west, towards the a-file"};
  const Heading heading = position.at(from).heading();
  const Square ahead = from + Forward(heading);
  if (to != ahead && !(ahead.is_inside() && to == ahead + Forward(heading))) {
    const size_t index = std::string_view("nesw").find(HeadingLetter(heading));
    return "it heads " + std::string(kHeadingNames[index]) + ", a step at a time";
  }
  if (position.blockers().contains(ahead)) return InTheWay(position, ahead);
  return position.at(to) ? InTheWay(position, to) : "a pawn steps twice only from its start";
}

std::string WhyNoWay(const Position& position, Square from, Square to) {
  const Piece piece = position.at(from);
  if (position.rules().walls.contains(to)) {
    return position.rules().homes_in_corners ? "that is in the hole" : "that is off the board";
  }
  if (piece.is_pawn() && !Attacks(position, from, to, Bitboard())) {
    return WhyPawnHasNoWay(position, from, to);
  }
  if (!Attacks(position, from, to, Bitboard())) return "that is not how it moves";
  if (!Attacks(position, from, to, position.blockers())) {
    // The nearest blocker is the only one that it reaches.
    const Bitboard between = Between(from, to, Relate(from, to).axis()) & position.blockers();
    return InTheWay(position, between.Find([&](Square square) {
      return Attacks(position, from, square, position.blockers());
    }));
  }
  if (!position.at(to)) return "a pawn moves diagonally only to capture";
  return "it may not capture " + PieceOn(position, to);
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
  const std::string cannot =
      absl::StrFormat("the %s on %s cannot go to %s", KindName(position.at(from).kind()),
                      from.ToString(), to.ToString());
  if (!HasTheWay(position, from, to)) return cannot + ", for " + WhyNoWay(position, from, to);
  const Square king = position.king(position.turn());
  const Square attacker = AttackersAfter(position, from, to).First();
  const std::string enemy = PieceOn(position, attacker);
  if (from == king) return cannot + ", where it would be in check from " + enemy;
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
  if (!between.empty()) return "the king cannot castle past " + PieceOn(position, between.First());
  if (position.in_check().contains(seat)) return "the king cannot castle out of check";
  return "the king cannot castle through or into check";
}

}  // namespace quatro
