// What follows a move: who is left without one, who inherits, and who has won.
#include <cassert>
#include <optional>

#include "engine/attacks.h"
#include "engine/movegen.h"
#include "engine/position.h"

namespace quatro {
namespace {

// An empty square next to a piece, or a leap away, that it can move to.
Square ShortMoveTarget(const Position& position, Square from, const Bitboard& empty) {
  const Piece piece = position.at(from);
  if (piece.is_pawn()) {
    const Square ahead = from + Forward(piece.heading());
    return empty.contains(ahead) ? ahead : Square();
  }
  Way way = kWaysOfType[piece.type()][0];
  if (way == kOrthogonalSlide) way = kWazirStep;
  if (way == kDiagonalSlide) way = kFersStep;
  return (Reach(from, way) & empty).First();
}

// A piece that is not in line with its king cannot be pinned, and a short move cannot be blocked.
Move FindSpareMove(const Position& position, Seat seat) {
  const Square king = position.king(seat);
  const Bitboard empty = position.rules().board - position.blockers();
  const Bitboard unpinnable = position.pieces(seat) - Bitboard::Of(king) -
                              Reach(king, kOrthogonalSlide) - Reach(king, kDiagonalSlide);
  Square to;
  const Square from = unpinnable.Find([&](Square square) {
    to = ShortMoveTarget(position, square, empty);
    return static_cast<bool>(to);
  });
  return from ? Move(from, to) : Move::None();
}

}  // namespace

void Position::Settle(Seat mover, Eliminations* log) {
  for (int later = 1; later < kSeatCount && !is_won(); ++later) {
    const Seat seat = (mover + later) % kSeatCount;
    if (!alive_.contains(seat)) continue;
    if (CanMove(seat, mover)) {
      if (rules_->mate == MateRule::kOnTurn) return;
      continue;
    }
    const bool mated = in_check_.contains(seat);
    Eliminate(seat, mated ? EliminationCause::kMate : EliminationCause::kStalemate, mover, log);
    later = 0;  // An elimination can leave an earlier seat without a move.
  }
}

bool Position::CanMove(Seat seat, Seat mover) {
  if (!in_check_.contains(seat)) {
    if (with_spare_move_.contains(seat)) return true;
    spare_moves_[seat] = FindSpareMove(*this, seat);
    if (spare_moves_[seat]) {
      with_spare_move_.insert(seat);
      return true;
    }
  }
  // A right lapses on its owner's turn, so those of the seats that move first will be gone.
  SeatSet rights = en_passant_rights_;
  for (int later = 1; later <= SeatsBetween(mover, seat); ++later) {
    rights.erase((mover + later) % kSeatCount);
  }
  return HasLegalMove(*this, seat, rights);
}

void Position::Eliminate(Seat seat, EliminationCause cause, Seat mover, Eliminations* log) {
  assert(alive_.contains(seat));
  Elimination loss = {.seat = seat, .cause = cause, .by = mover};
  if (rules_->scores_points) {
    Bury(loss, log);
    return;
  }
  if (cause == EliminationCause::kMate) loss.checker = Checker(seat, mover);
  alive_.erase(seat);
  quiet_count_ = 0;
  EndEnPassant(seat);
  if (!rules_->first_loss_ends_game) {
    loss.heir = HeirOf(loss);
    HandOver(seat, loss.heir);
  }
  RecomputeChecks();
  if (log != nullptr) log->push_back(loss);
}

std::optional<Seat> Position::Checker(Seat seat, Seat mover) const {
  const Bitboard attackers = Attackers(*this, king(seat), enemies(seat), blockers());
  for (int earlier = 0; earlier < kSeatCount; ++earlier) {
    const Seat suspect = (mover + kSeatCount - earlier) % kSeatCount;
    if (attackers.Intersects(pieces(suspect))) return suspect;
  }
  return std::nullopt;
}

std::optional<Seat> Position::HeirOf(const Elimination& loss) const {
  Seat heir = loss.by;
  if (rules_->heir == HeirRule::kChecker) heir = loss.checker.value_or(loss.by);
  if (rules_->heir == HeirRule::kPartner) heir = Opposite(loss.seat);
  return alive_.contains(heir) ? std::optional(heir) : std::nullopt;
}

void Position::HandOver(Seat seat, std::optional<Seat> heir) {
  kings_[seat] = Square();
  Bitboard(seats_[seat]).ForEach([&](Square square) {
    const Piece piece = at(square);
    Remove(piece, square);
    if (heir && piece.type() != kKing) Put(piece.GivenTo(*heir), square);
  });
}

// Works out from scratch what a plain move only updates.
void Position::RecomputeChecks() {
  with_spare_move_ = SeatSet();
  in_check_ = SeatSet();
  for (const Seat seat : alive_) {
    if (IsKingAttacked(*this, seat)) in_check_.insert(seat);
  }
  winners_ = FindWinners();
}

SeatSet Position::FindWinners() const {
  if (rules_->scores_points) return live().size() > 1 ? SeatSet() : Leaders();
  if (!rules_->first_loss_ends_game) {
    const SeatSet side = SideOf(*alive_);
    return (alive_ - side).empty() ? side : SeatSet();
  }
  const SeatSet dead = SeatSet::All() - alive_;
  return dead.empty() ? SeatSet() : SeatSet::All() - SideOf(*dead);
}

}  // namespace quatro
