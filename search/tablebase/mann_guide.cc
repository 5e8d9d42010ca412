#include "search/tablebase/mann_guide.h"

#include <algorithm>

#include "engine/board/geometry.h"
#include "eval/worth.h"

namespace quatro {
namespace {

constexpr int kNoWin = 140;  // Plies: more than any win takes.

Seat Stronger(const Position& position) {
  const Seat mover = position.turn();
  return position.pieces(mover).size() > 1 ? mover : position.alive().After(mover);
}

int PliesToMate(const Tablebase& table, const Position& position, Square mann) {
  const Seat stronger = position.at(mann).owner();
  const Square king = position.king(stronger);
  const Square bare_king = position.king(position.alive().After(stronger));
  const auto after = [&](Square king_then, Square mann_then) {
    return 2 * table.MovesToLose(king_then, mann_then, bare_king).value_or(kNoWin / 2);
  };
  if (position.turn() != stronger) return after(king, mann);
  const Bitboard empty = position.rules().board - position.pieces();
  int least = after(king, mann) + 2;  // Another piece can make a waiting move.
  for (const Square to : SquareList(KingReach(mann) & empty))
    least = std::min(least, after(king, to));
  for (const Square to : SquareList((KingReach(king) & empty) - KingReach(bare_king))) {
    least = std::min(least, after(to, mann));
  }
  return std::min(least + 1, kNoWin);
}

}  // namespace

bool NeedsMannGuide(const Position& position) {
  if (position.alive().size() != 2 || !position.rules().homes_in_corners) return false;
  const Seat stronger = Stronger(position);
  if (position.enemies(stronger).size() != 1) return false;
  bool has_mann = false;
  for (const Square square : SquareList(position.pieces(stronger))) {
    const Kind kind = position.at(square).kind();
    if (kind == kPawn || (kind != kKing && RoughWorth(kind) >= RoughWorth(kRook))) return false;
    has_mann = has_mann || kind == kMann;
  }
  return has_mann;
}

Strengths GuideMann(const Tablebase& table, const Position& position, Strengths strengths) {
  constexpr int kWorthOfAPly = 60;
  if (!NeedsMannGuide(position)) return strengths;
  const Seat stronger = Stronger(position);
  int plies = kNoWin;
  for (const Square square : SquareList(position.pieces(stronger))) {
    if (position.at(square).kind() == kMann)
      plies = std::min(plies, PliesToMate(table, position, square));
  }
  strengths[stronger] += (kNoWin - plies) * kWorthOfAPly;
  return strengths;
}

}  // namespace quatro
