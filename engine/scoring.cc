// What follows a move where points are scored: who gets them, and whose pieces turn grey.
#include <algorithm>
#include <cassert>
#include <optional>

#include "engine/attacks.h"
#include "engine/movegen.h"
#include "engine/points.h"
#include "engine/position.h"

namespace quatro {
namespace {

Bitboard Checkers(const Position& position, Seat seat) {
  if (!position.in_check().contains(seat)) return {};
  return Attackers(position, position.king(seat), position.enemies(seat), position.blockers());
}

}  // namespace

PerSeat<int> Position::FinalPoints() const {
  PerSeat<int> total = points();
  if (!rules_->scores_points) return total;
  for (const Seat seat : live()) {
    total[seat] += kDrawPoints[live().size()] + zombies_.size() * ShareOfAKing();
  }
  return total;
}

int Position::CapturePoints(Move move) const {
  return PointsFor(at(move.to())) + PointsFor(at(EnPassantVictim(move)));
}

SeatSet Position::NewChecks(const Position& parent, Move move) const {
  SeatSet checked;
  for (const Seat seat : in_check_) {
    const Bitboard old = Checkers(parent, seat) - Bitboard::Of(move.to());
    if (!(Checkers(*this, seat) - old).empty()) checked.insert(seat);
  }
  return checked;
}

bool Position::CanClaimWin() const {
  if (!rules_->scores_points || is_won() || ZombieIsToMove()) return false;
  Position after = *this;
  after.Resign();
  return after.winners_ == SeatSet::Of(turn_);
}

void Position::ScoreAndSettle(const Position& parent, Move move, Eliminations* log) {
  if (ZombieIsToMove()) quiet_count_ = std::max(quiet_count_ - 1, 0);
  const int checks = in_check_.size() < 2 ? 0 : (NewChecks(parent, move) & live()).size();
  Award(SeatSet::Of(turn_), parent.CapturePoints(move) + kCheckPoints[checks]);
  if (!in_check_.empty() && !is_won()) SettleMates(log);
  PassAndSettle(log);
}

// All are judged before the pieces of any turn grey.
void Position::SettleMates(Eliminations* log) {
  PerSeat<std::optional<Elimination>> losses;
  for (const Seat seat : in_check_) {
    if (CanMove(seat, turn_)) continue;
    losses[SeatsBetween(turn_, seat)] = Elimination{.seat = seat,
                                                    .cause = EliminationCause::kMate,
                                                    .by = turn_,
                                                    .checker = Checker(seat, turn_)};
  }
  for (const std::optional<Elimination>& loss : losses) {
    if (!loss) continue;
    Award(SeatSet::Of(turn_), kKingPoints);
    Bury(*loss, log);
  }
}

// Hands the turn on until it comes to a seat that has a move.
void Position::SettleTurn(Seat mover, Eliminations* log) {
  while (!is_won() && !CanMove(turn_, turn_)) {
    Elimination loss = {.seat = turn_, .cause = EliminationCause::kStalemate, .by = mover};
    if (in_check_.contains(turn_)) {
      loss.cause = EliminationCause::kMate;
      loss.checker = Checker(turn_, mover);
      loss.by = loss.checker.value_or(mover);
      Award(SeatSet::Of(loss.by), kKingPoints);
    } else if (ZombieIsToMove()) {
      Award(live(), ShareOfAKing());
    } else {
      Award(SeatSet::Of(turn_), kKingPoints);
    }
    Bury(loss, log);
    Pass();
  }
}

void Position::BecomeZombie(Eliminations* log) {
  const Seat seat = turn_;
  const Bitboard own = pieces(seat);
  zombies_.insert(seat);
  quiet_count_ = 0;
  TurnGrey(seat);
  RecomputeChecks();
  if (log != nullptr)
    log->push_back({.seat = seat, .cause = EliminationCause::kResign, .by = seat});

  const MoveList moves(*this);
  const auto takes_own = [&](Move move) { return own.contains(move.to()); };
  if (is_won() || (!moves.empty() && std::ranges::all_of(moves, takes_own))) Pass();
  SettleTurn(seat, log);
}

void Position::Bury(Elimination loss, Eliminations* log) {
  loss.was_zombie = zombies_.contains(loss.seat);
  alive_.erase(loss.seat);
  zombies_.erase(loss.seat);
  quiet_count_ = 0;
  TurnGrey(loss.seat);
  RecomputeChecks();
  if (log != nullptr) log->push_back(loss);
}

// A zombie keeps its king, and may castle with a grey rook.
void Position::TurnGrey(Seat seat) {
  if (!zombies_.contains(seat)) {
    kings_[seat] = Square();
    castling_.Revoke(seat);
  }
  (seats_[seat] - Bitboard::Of(kings_[seat])).ForEach([&](Square square) {
    const Piece piece = at(square);
    Remove(piece, square);
    Put(piece.Greyed(), square);
  });
}

// To each of them that is live.
void Position::Award(SeatSet seats, int points) {
  for (const Seat seat : seats& live()) {
    points_[seat] = static_cast<int16_t>(std::min(points_[seat] + points, kMaxPoints));
  }
  if (is_won()) winners_ = Leaders();
}

// For each live seat, rounded up.
int Position::ShareOfAKing() const {
  assert(!live().empty());
  return (kKingPoints + live().size() - 1) / live().size();
}

SeatSet Position::Leaders() const {
  const PerSeat<int> total = FinalPoints();
  SeatSet leaders;
  for (const Seat seat : kSeats) {
    if (total[seat] == std::ranges::max(total)) leaders.insert(seat);
  }
  return leaders;
}

EndReason Position::DrawByMaterial() const {
  const int besides_kings = pieces().size() - alive_.size();
  if (besides_kings == 0) return EndReason::kBareKings;
  if (besides_kings > 1 || live().size() != 2) return EndReason::kNone;
  const Bitboard minors = moving(kKnightLeap) | (moving(kDiagonalSlide) - moving(kOrthogonalSlide));
  return minors.empty() ? EndReason::kNone : EndReason::kInsufficientMaterial;
}

}  // namespace quatro
