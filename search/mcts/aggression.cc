#include "search/mcts/aggression.h"

#include <algorithm>

#include "eval/terms/armies.h"
#include "search/options.h"
#include "search/ordering/checks.h"

namespace quatro {
namespace {

// In centipawns: a trade that loses no more than this is even.
constexpr int kEvenTradeLoss = 75;
// A piece that is this near to a king has arrived.
constexpr int kMostNearness = 2 * kBoardSize - 4;

}  // namespace

Aggression::Aggression(const Game& game, const AttackMap& map, const Shares& shares, int level,
                       const Tunables& tunables)
    : position_(game.position()), threats_(map, game.turn()), tuned_(tunables), level_(level) {
  const Seat mover = game.turn();
  const SeatSet rivals = position_.alive() - SeatSet::Of(mover);
  const int own = 100 * shares[mover] / (kShareTotal / position_.alive().size());
  if (IsKingHunt()) {
    // Whoever is behind gambles.
    appeal_.fill(100);
    percent_ = std::clamp(300 - 2 * own, 30, 170);
  } else {
    // Whoever stays at home while the others trade soon leads, and so becomes the target.
    const int mean = (kShareTotal - shares[mover]) / rivals.size();
    for (const Seat rival : rivals) {
      appeal_[rival] = std::clamp(100 + 200 * (shares[rival] - mean) / mean, 0, 200);
    }
    // One who is behind holds back, or rivals who never fight each other would trade it down.
    percent_ = tuned_.among_four_percent * std::clamp(own, 30, 130) / 100;
  }

  const size_t round = position_.alive().size();
  if (game.moves().size() >= round) last_move_ = game.moves()[game.moves().size() - round];
}

int Aggression::Bonus(Move move) const {
  const int bonus = position_.at(move.to()) ? CaptureBonus(move) : QuietBonus(move);
  return bonus * percent_ / 100 * level_ / kDefaultAggression;
}

int Aggression::CaptureBonus(Move move) const {
  if (IsKingHunt() || See(position_, move) < -kEvenTradeLoss) return 0;
  const Piece victim = position_.at(move.to());
  const int worth = std::min(RoughWorth(victim), RoughWorth(kQueen));
  return (tuned_.capture_bonus + tuned_.trade_bonus * worth / RoughWorth(kPawn)) *
         appeal_[victim.owner()] / 100;
}

// A retreat costs what the advance gained, so going to and fro earns nothing.
int Aggression::QuietBonus(Move move) const {
  const Piece piece = position_.at(move.from());
  const bool undoes = move.from() == last_move_.to() && move.to() == last_move_.from();
  const int penalty = undoes ? tuned_.undo_penalty : 0;
  if (piece.kind() == kKing || threats_.Exchange(position_, move) < 0) return -penalty;
  return Pressure(piece, move.to()) - Pressure(piece, move.from()) +
         (piece.is_pawn() ? tuned_.pawn_move_bonus : 0) - penalty;
}

// That of a piece on a square, on the rival against whom it is greatest.
int Aggression::Pressure(Piece piece, Square square) const {
  const Bitboard attacks = AttacksOf(piece, square, position_.blockers());
  const auto is_worth_a_trade = [&](Square target) {
    return RoughWorth(position_.at(target)) >= RoughWorth(piece) - kEvenTradeLoss;
  };
  int most = 0;
  for (const Seat rival : position_.alive() - SeatSet::Of(piece.owner())) {
    const int nearness = std::min(Nearness(square, position_.king(rival)), kMostNearness);
    int pressure = piece.is_pawn() ? 0 : tuned_.approach_bonus * nearness;
    if ((attacks & position_.pieces(rival)).Find(is_worth_a_trade))
      pressure += tuned_.contact_bonus;
    if (IsKingHunt() && attacks.Intersects(KingReach(position_.king(rival)))) {
      pressure += tuned_.king_hunt_bonus;
    }
    most = std::max(most, pressure * appeal_[rival] / 100);
  }
  return most;
}

}  // namespace quatro
