// Pawn moves, a heading at a time. En passant and legality are the generator's concern.
#pragma once

#include <cstdint>
#include <cstring>

#include "engine/move.h"
#include "engine/position.h"

namespace quatro {

inline Move* WritePromotions(Move* out, const Rules& rules, Square from, Square to) {
  for (const Kind kind : rules.promotions) *out++ = PromotionIn(rules, from, to, kind);
  return out;
}

// For pawns that all stand on the brink of promotion.
[[gnu::noinline]] inline Move* WritePromotingPawns(Move* out, const Rules& rules, Heading heading,
                                                   Bitboard pawns, Bitboard empty, Bitboard prey) {
  pawns.ForEach([&](Square from) {
    const auto try_step = [&](Step step, const Bitboard& targets) {
      if (targets.contains(from + step)) out = WritePromotions(out, rules, from, from + step);
    };
    try_step(Forward(heading), empty);
    try_step(ForwardLeft(heading), prey);
    try_step(ForwardRight(heading), prey);
  });
  return out;
}

// Writes the same step from each origin.
[[gnu::always_inline]] inline Move* WriteSteps(Move* out, const Bitboard& origins, Step step) {
  origins.ForEach(
      [&](Square from) { *out++ = Move::FromBits(from.index() * 0x101 + step.offset() * 0x100); });
  return out;
}

// Writes the moves of those of `pieces` that are pawns of one heading.
template <Heading kHeading>
[[gnu::always_inline]] inline Move* WritePawnMoves(Move* out, const Position& position,
                                                   const Bitboard& pieces, const Bitboard& empty,
                                                   const Bitboard& prey) {
  constexpr Step kAhead = Forward(kHeading);
  if (!pieces.Intersects(position.moving(PawnWay(kHeading)))) return out;
  Bitboard pawns = pieces & position.moving(PawnWay(kHeading));
  const Rules& rules = position.rules();
  if (const Bitboard& brink = rules.pre_promotion_lines[kHeading]; pawns.Intersects(brink))
      [[unlikely]] {
    out = WritePromotingPawns(out, rules, kHeading, pawns & brink, empty, prey);
    pawns -= brink;
  }

  const Bitboard clear_ahead = empty.Shifted(-kAhead);
  const Bitboard steppers = pawns & clear_ahead;
  const Bitboard runners = steppers & rules.pawn_starts[kHeading] & clear_ahead.Shifted(-kAhead);
  runners.ForEach([&](Square from) {
    // Both moves in one store.
    const uint32_t both = from.index() * 0x01010101U + kAhead.offset() * 0x02000100U;
    std::memcpy(static_cast<void*>(out), &both, sizeof(both));
    out += 2;
  });
  out = WriteSteps(out, steppers ^ runners, kAhead);

  const Bitboard take_left = pawns & prey.Shifted(-ForwardLeft(kHeading));
  const Bitboard take_right = pawns & prey.Shifted(-ForwardRight(kHeading));
  if (!take_left.empty()) out = WriteSteps(out, take_left, ForwardLeft(kHeading));
  if (!take_right.empty()) out = WriteSteps(out, take_right, ForwardRight(kHeading));
  return out;
}

}  // namespace quatro
