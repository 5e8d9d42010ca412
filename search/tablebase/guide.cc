#include "search/tablebase/guide.h"

#include <algorithm>

#include "engine/board/rays.h"
#include "eval/worth.h"

namespace quatro {
namespace {

constexpr int kNoWin = 140;  // Plies: more than any win takes.

// The seat whose only enemy is a bare king.
std::optional<Seat> Stronger(const Position& position) {
  if (position.alive().size() != 2 || position.is_won() || !position.rules().homes_in_corners) {
    return std::nullopt;
  }
  for (const Seat seat : position.alive()) {
    if (position.enemies(seat).size() == 1) return seat;
  }
  return std::nullopt;
}

int PliesToMate(const Tablebase& table, const Position& position, Square piece) {
  const Seat stronger = position.at(piece).owner();
  const Square king = position.king(stronger);
  const Square bare_king = position.king(position.alive().After(stronger));
  const auto after = [&](Square king_then, Square piece_then) {
    const Ending ending = {table.material(), {king_then, piece_then}, bare_king};
    return 2 * table.MovesToLose(ending).value_or(kNoWin / 2);
  };
  if (position.turn() != stronger) return after(king, piece);
  const Bitboard empty = position.rules().board - position.pieces();
  int least = after(king, piece) + 2;  // Another piece can make a waiting move.
  const Bitboard attacks = AttacksOf(table.material().first, piece, position.blockers());
  for (const Square to : SquareList(attacks & empty)) {
    least = std::min(least, after(king, to));
  }
  for (const Square to : SquareList((KingReach(king) & empty) - KingReach(bare_king))) {
    least = std::min(least, after(to, piece));
  }
  return std::min(least + 1, kNoWin);
}

}  // namespace

std::optional<Kind> GuideFor(const Position& position) {
  const std::optional<Seat> stronger = Stronger(position);
  if (!stronger) return std::nullopt;
  for (const Kind kind : kMatingKinds) {
    const auto is_of_kind = [&](Square square) { return position.at(square).kind() == kind; };
    if (position.pieces(*stronger).Find(is_of_kind)) return kind;
  }
  return std::nullopt;
}

Strengths Guided(const Tablebase& table, const Position& position, Strengths strengths) {
  // The sum must stay below the lead at which scores are flattened, or a ply would count for
  // little.
  constexpr int kLeastLead = 4000;
  constexpr int kMostOfEvaluation = 3000;
  constexpr int kEvaluationDivisor = 128;  // It breaks ties, and must not tempt the search aside.
  const std::optional<Seat> stronger = Stronger(position);
  if (!stronger) return strengths;
  int plies = kNoWin;
  for (const Square square : SquareList(position.pieces(*stronger))) {
    if (position.at(square).kind() != table.material().first) continue;
    plies = std::min(plies, PliesToMate(table, position, square));
  }
  const int lead = strengths[*stronger] - strengths[position.alive().After(*stronger)];
  Strengths guided{};
  guided[*stronger] = kLeastLead + (kNoWin - plies) * kWorthOfAGuidedPly +
                      std::clamp(lead / kEvaluationDivisor, 0, kMostOfEvaluation);
  return guided;
}

}  // namespace quatro
