// What a piece reaches on an empty grid. Nothing here knows of the hole or the corners: a variant's
// missing squares are blockers like any other.
#pragma once

#include <array>
#include <cstdint>

#include "engine/board/bitboard.h"
#include "engine/board/ways.h"
#include "engine/move.h"

namespace quatro {

enum Axis : uint8_t { kAlongRank, kAlongFile, kAlongDiagonal, kAlongAntidiagonal };

// The step along each axis that leads to higher squares.
inline constexpr std::array<Step, 4> kAxisSteps = {{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

// A leaper's moves from one square. Unused places lead to the border.
struct alignas(16) Leaps {
  std::array<Move, 8> moves{};
};

// How two squares lie to each other.
class Relation {
 public:
  constexpr Relation() = default;
  constexpr Relation(WaySet ways, Axis axis) : bits_(static_cast<uint16_t>(ways | axis << 14)) {}

  // Whether one of these ways would lead from the first square to the second on an empty board.
  constexpr bool has(WaySet ways) const { return (bits_ & ways) != 0; }
  constexpr bool in_line() const { return has(kSlides); }
  constexpr Axis axis() const { return static_cast<Axis>(bits_ >> 14); }

 private:
  uint16_t bits_ = 0;
};

namespace tables {

template <typename T>
using PerSquare = std::array<T, Square::kCount>;

extern const PerSquare<std::array<Bitboard, kFersStep + 1>> kReach;
extern const PerSquare<std::array<Bitboard, 4>> kLines;
extern const PerSquare<Bitboard> kBelow;
extern const std::array<PerSquare<Leaps>, kKing + 1> kLeaps;
extern const std::array<PerSquare<Bitboard>, kKing + 1> kLeapReach;

// Indexed by a step, on a grid wide enough that no two steps collide.
inline constexpr int kNoStep = 16 * 32 + 16;
extern const std::array<Relation, 32 * 32UL> kRelations;

}  // namespace tables

// The squares that a way, other than a pawn's, covers from `from`.
inline const Bitboard& Reach(Square from, Way way) { return tables::kReach[from.index()][way]; }

// The squares that a piece other than a pawn covers by leaps and steps.
inline const Bitboard& LeapReach(Kind kind, Square from) {
  return tables::kLeapReach[kind][from.index()];
}

inline const Bitboard& KingReach(Square from) { return LeapReach(kKing, from); }

// The other cells of the line through `square`, with a border cell at each end.
inline const Bitboard& LineThrough(Square square, Axis axis) {
  return tables::kLines[square.index()][axis];
}

// The cells with a lower index.
inline const Bitboard& Below(int index) { return tables::kBelow[index]; }

inline const Leaps& LeapsOf(int type, Square from) { return tables::kLeaps[type][from.index()]; }

inline Relation Relate(Square from, Square to) {
  const auto widen = [](Square square) { return square.index() + (square.index() & 0xF0); };
  return tables::kRelations[tables::kNoStep + widen(to) - widen(from)];
}

// The squares strictly between two that lie on `axis`.
inline Bitboard Between(Square a, Square b, Axis axis) {
  return LineThrough(a, axis) & LineThrough(b, axis) & (Below(a.index()) ^ Below(b.index()));
}

}  // namespace quatro
