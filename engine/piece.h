#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/board/square.h"
#include "engine/seat.h"

namespace quatro {

// The kinds that a pawn can become stand first, with those of ordinary chess at their head.
enum Kind : uint8_t {
  kQueen,
  kRook,
  kBishop,
  kKnight,
  kChancellor,
  kArchbishop,
  kMann,
  kWazir,
  kFers,
  kCamel,
  kGiraffe,
  kKing,
  kPawn,
};
inline constexpr int kKindCount = 13;

constexpr char KindLetter(Kind kind) { return "QRBNCAMWFLGKP"[kind]; }
inline constexpr char kOnePointQueenLetter = 'D';
// Takes either letter case.
std::optional<Kind> ParseKind(char letter);
// "queen", "giraffe" and so on.
std::string_view KindName(Kind kind);

// A set of kinds. Iterates in their order.
class KindSet {
 public:
  constexpr KindSet() = default;
  static constexpr KindSet UpTo(Kind last) { return KindSet((2U << last) - 1); }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool contains(Kind kind) const { return ((bits_ >> kind) & 1) != 0; }
  constexpr void insert(Kind kind) { bits_ |= 1U << kind; }
  constexpr bool operator==(const KindSet&) const = default;

  // A set is its own iterator: advancing drops the first member.
  constexpr KindSet begin() const { return *this; }
  static constexpr KindSet end() { return {}; }
  constexpr Kind operator*() const { return static_cast<Kind>(std::countr_zero(bits())); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

 private:
  constexpr explicit KindSet(unsigned bits) : bits_(static_cast<uint16_t>(bits)) {}

  uint16_t bits_ = 0;
};

// Each heading is the one before it, turned a quarter clockwise.
enum Heading : uint8_t { kNorth, kEast, kSouth, kWest };
inline constexpr std::array<Heading, 4> kHeadings = {kNorth, kEast, kSouth, kWest};

constexpr char HeadingLetter(Heading heading) { return "nesw"[heading]; }
constexpr Heading Turned(Heading heading, int quarters = 1) {
  return static_cast<Heading>((heading + quarters) & 3);
}

inline constexpr std::array<Step, 4> kForward = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr Step Forward(Heading heading) { return kForward[heading]; }
constexpr Step ForwardLeft(Heading heading) {
  return Forward(heading) + Forward(Turned(heading, 3));
}
constexpr Step ForwardRight(Heading heading) { return Forward(heading) + Forward(Turned(heading)); }

// Which line `square` is on, 1 to 14, counted along the heading.
constexpr int LineAlong(Heading heading, Square square) {
  const int line = (heading & 1) != 0 ? square.file() : square.rank();
  return heading < kSouth ? line : kBoardSize + 1 - line;
}

// What stands on a square: a piece with its owner, or nothing.
class Piece {
 public:
  // A piece's type is its kind, except that pawns have a type for each heading.
  static constexpr int kTypeCount = 16;

  constexpr Piece() = default;
  constexpr Piece(Seat owner, Kind kind) : Piece(owner, static_cast<int>(kind)) {}
  static constexpr Piece Pawn(Seat owner, Heading heading) { return {owner, int{kPawn} + heading}; }
  static constexpr Piece OnePointQueen(Seat owner) { return {owner, kQueen, kOnePoint}; }

  constexpr explicit operator bool() const { return code_ != 0; }
  constexpr Seat owner() const { return code_ >> 6; }
  constexpr int type() const { return code_ & 15; }
  constexpr bool is_pawn() const { return type() >= kPawn; }
  constexpr Kind kind() const { return is_pawn() ? kPawn : static_cast<Kind>(type()); }
  constexpr Heading heading() const { return static_cast<Heading>(code_ & 3); }
  constexpr bool is_one_point_queen() const { return state() == kOnePoint; }
  // A grey piece only stands in the way. Its owner and kind are no more than its looks.
  constexpr bool is_grey() const { return state() == kGrey; }
  // The king of a seat that still takes turns.
  constexpr bool is_royal() const { return (code_ & 63) == (kPlain << 4 | kKing); }
  // From 0 to 14: all that tells two pieces of one type apart.
  constexpr int guise() const { return (code_ >> 4) - 1; }

  constexpr Piece GivenTo(Seat heir) const { return {heir, type()}; }
  constexpr Piece Greyed() const { return {owner(), type(), kGrey}; }
  constexpr bool operator==(const Piece&) const = default;

 private:
  static constexpr int kPlain = 1;
  static constexpr int kOnePoint = 2;
  static constexpr int kGrey = 3;

  constexpr Piece(Seat owner, int type, int state = kPlain)
      : code_(static_cast<uint8_t>(owner << 6 | state << 4 | type)) {}

  constexpr int state() const { return (code_ >> 4) & 3; }

  uint8_t code_ = 0;
};

}  // namespace quatro
