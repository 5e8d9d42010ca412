// Setting a position up, and moving the pieces. What follows a move is in settle.cc and scoring.cc.
#include "engine/position.h"

#include <bit>
#include <cassert>
#include <cstdint>

#include "engine/attacks.h"
#include "engine/zobrist.h"

namespace quatro {

Position::Position(const Diagram& diagram, Eliminations* log)
    : rules_(&RulesOf(diagram.variant, diagram.house_rules)),
      pieces_key_(Scramble(diagram.house_rules.code())),
      quiet_count_(diagram.quiet_count),
      round_(diagram.round),
      turn_(diagram.turn),
      skipped_(diagram.skipped),
      runners_(diagram.runners),
      alive_(diagram.alive),
      zombies_(diagram.zombies),
      castling_(diagram.castling) {
  rules_->board.ForEach([&](Square square) {
    const Piece piece = diagram.at(square);
    if (!piece) return;
    Put(piece, square);
    if (piece.is_royal()) kings_[piece.owner()] = square;
  });
  for (const Seat seat : kSeats) {
    points_[seat] = static_cast<int16_t>(diagram.points[seat]);
    if (rules_->scores_points && !live().contains(seat)) TurnGrey(seat);
    en_passant_rights_.insert(seat);
    const bool may_be_taken = alive_.contains(seat) || rules_->scores_points;
    if (!skipped_[seat] || seat == turn_ || !may_be_taken) EndEnPassant(seat);
  }
  RecomputeChecks();
  assert(IsConsistent());
  if (rules_->first_loss_ends_game) return;
  const Seat mover = alive_.Before(turn_);
  if (!rules_->scores_points) Settle(mover, log);
  if (!alive_.contains(turn_)) Pass();
  if (rules_->scores_points) SettleTurn(mover, log);
}

Diagram Position::ToDiagram() const {
  return {.variant = variant(),
          .house_rules = rules_->house,
          .board = board_,
          .turn = turn_,
          .alive = alive_,
          .zombies = zombies_,
          .points = points(),
          .skipped = skipped_,
          .runners = runners_,
          .castling = castling_,
          .quiet_count = quiet_count_,
          .round = round_};
}

uint64_t Position::KeyWith(PerSeat<Square> skipped, Points points) const {
  const uint64_t state = std::bit_cast<uint32_t>(skipped) | uint64_t{castling_.bits()} << 32 |
                         uint64_t{alive_.bits()} << 40 | static_cast<uint64_t>(turn_) << 48 |
                         uint64_t{zombies_.bits()} << 56;
  return pieces_key_ ^ Scramble(state ^ std::bit_cast<uint64_t>(points) * 0x9E3779B97F4A7C15);
}

EndReason Position::DrawByRule() const {
  if (rules_->scores_points) {
    if (const EndReason reason = DrawByMaterial(); reason != EndReason::kNone) return reason;
  } else if (alive_.size() == 2 && pieces().size() == 2) {
    return EndReason::kBareKings;
  }
  return quiet_count_ >= kQuietMovesEach * live().size() ? EndReason::kNoProgress
                                                         : EndReason::kNone;
}

GameResult Position::Result() const {
  if (rules_->scores_points) return GameResult::ByPlaces(FinalPoints());
  return is_won() ? GameResult::WonBy(winners_) : GameResult::DrawnAmong(variant(), alive_);
}

Square Position::EnPassantVictim(Move move) const {
  if (!at(move.from()).is_pawn() || Relate(move.from(), move.to()).has(WayBit(kOrthogonalSlide))) {
    return {};
  }
  for (const Seat seat : en_passant_rights_ - SideOf(turn_)) {
    if (skipped_[seat] == move.to()) return runners_[seat];
  }
  return {};
}

[[gnu::flatten]] void Position::MakeMove(const Position& parent, Move move, Eliminations* log) {
  // Read from the parent: a load from what was only just copied would have to wait for it.
  const Square from = move.from();
  const Square to = move.to();
  const Piece piece = parent.at(from);
  const Piece captured = parent.at(to);
  const Seat mover = parent.turn_;
  assert(this != &parent && !parent.is_won());
  assert(parent.pieces(mover).contains(from));
  assert((captured ? parent.prey(mover) : parent.rules_->board).contains(to));
  CopyAligned(*this, parent);

  ++quiet_count_;
  if (captured) Capture(to, captured);
  Toggle(piece, Bitboard::Of(from) | Bitboard::Of(to));
  board_[from.index()] = Piece();
  board_[to.index()] = piece;
  pieces_key_ ^= KeyOf(piece, from) ^ KeyOf(piece, to);
  RevokeRights(from, to);

  // A plain move changes two squares and nothing else.
  bool plain = true;
  if (piece.is_pawn()) {
    plain = FinishPawnMove(move, parent.EnPassantVictim(move));
  } else if (piece.type() == kKing) {
    plain = FinishKingMove(from, to);
  }

  if (captured.is_royal()) [[unlikely]] {
    Eliminate(captured.owner(), EliminationCause::kCapture, mover, log);
  } else if (plain) [[likely]] {
    UpdateChecks(piece, from, to);
  } else {
    RecomputeChecks();
  }
  if (!rules_->first_loss_ends_game) {
    const bool all_can_move = KeepSpareMoves(from, to);
    if (rules_->scores_points) {
      ScoreAndSettle(parent, move, log);
      return;
    }
    if (!all_can_move) Settle(mover, log);
  }
  PassTurnFrom(mover);
}

void Position::Resign(Eliminations* log) {
  assert(!is_won() && !zombies_.contains(turn_));
  if (rules_->scores_points) {
    BecomeZombie(log);
    return;
  }
  Eliminate(turn_, EliminationCause::kResign, turn_, log);
  PassAndSettle(log);
}

void Position::Pass() {
  const Seat mover = turn_;
  PassTurnFrom(mover);
  // A grey pawn may be taken en passant until the turn has passed its seat.
  for (const Seat seat : en_passant_rights_ - alive_) {
    if (SeatsBetween(mover + 1, seat) < SeatsBetween(mover + 1, turn_)) EndEnPassant(seat);
  }
}

void Position::PassAndSettle(Eliminations* log) {
  const Seat mover = turn_;
  if (!rules_->first_loss_ends_game && !rules_->scores_points) Settle(mover, log);
  Pass();
  if (rules_->scores_points) SettleTurn(mover, log);
}

bool Position::IsConsistent() const {
  Position fresh;
  fresh.rules_ = rules_;
  fresh.alive_ = alive_;
  fresh.zombies_ = zombies_;
  fresh.points_ = points_;
  fresh.pieces_key_ = Scramble(rules_->house.code());
  rules_->board.ForEach([&](Square square) {
    if (at(square)) fresh.Put(at(square), square);
    if (at(square).is_royal()) fresh.kings_[at(square).owner()] = square;
  });
  fresh.RecomputeChecks();
  for (const Seat seat : kSeats) {
    const bool has_right = en_passant_rights_.contains(seat);
    if (has_right != static_cast<bool>(skipped_[seat])) return false;
    if (has_right && !(at(runners_[seat]).is_pawn() && at(runners_[seat]).owner() == seat))
      return false;
    if (alive_.contains(seat) && !kings_[seat]) return false;
  }
  return SquaresDifferingFrom(fresh).empty() && board_ == fresh.board_ &&
         pieces_key_ == fresh.pieces_key_ && in_check_ == fresh.in_check_ &&
         winners_ == fresh.winners_;
}

void Position::Toggle(Piece piece, const Bitboard& squares) {
  seats_[piece.owner()] ^= squares;
  for (const Way way : kWaysOfType[piece.type()]) ways_[way] ^= squares;
}

void Position::Toggle(Piece piece, Square square) {
  if (piece.is_grey()) [[unlikely]] {
    grey_ ^= Bitboard::Of(square);
  } else {
    Toggle(piece, Bitboard::Of(square));
  }
}

void Position::Put(Piece piece, Square square) {
  assert(piece && !at(square));
  Toggle(piece, square);
  board_[square.index()] = piece;
  pieces_key_ ^= KeyOf(piece, square);
}

void Position::Remove(Piece piece, Square square) {
  assert(piece && at(square) == piece);
  Toggle(piece, square);
  board_[square.index()] = Piece();
  pieces_key_ ^= KeyOf(piece, square);
}

void Position::Capture(Square square, Piece victim) {
  Remove(victim, square);
  if (!victim.is_grey()) quiet_count_ = 0;
  if (runners_[victim.owner()] == square) EndEnPassant(victim.owner());
  if (victim.is_royal()) {
    kings_[victim.owner()] = Square();
    castling_.Revoke(victim.owner());
  }
}

void Position::RevokeRights(Square from, Square to) {
  if (rules_->landing_ends_en_passant) {
    for (const Seat seat : kSeats) {
      if (skipped_[seat] == to) EndEnPassant(seat);
    }
  }
  if (castling_.any()) {
    castling_.RevokeAt(from);
    castling_.RevokeAt(to);
  }
}

bool Position::FinishPawnMove(Move move, Square en_passant_victim) {
  const Square to = move.to();
  const Piece pawn = at(to);
  const Step forward = Forward(pawn.heading());
  quiet_count_ = 0;
  if (move.from() + forward + forward == to) {
    en_passant_rights_.insert(turn_);
    skipped_[turn_] = to - forward;
    runners_[turn_] = to;
    return true;
  }
  if (en_passant_victim) Capture(en_passant_victim, at(en_passant_victim));
  if (move.is_promotion()) {
    Remove(pawn, to);
    Put(rules_->one_point_queens ? Piece::OnePointQueen(turn_) : Piece(turn_, move.promotion()),
        to);
  }
  return !en_passant_victim && !move.is_promotion();
}

bool Position::FinishKingMove(Square from, Square to) {
  kings_[turn_] = to;
  with_spare_move_.erase(turn_);
  castling_.Revoke(turn_);
  if (Relate(from, to).has(WaysOf(kKing))) return true;

  const Square crossed((from.index() + to.index()) / 2);
  const Square rook_home = kRookHomes[turn_][CastlingStep(turn_, 1) == to - crossed ? 1 : 0];
  const Piece rook = at(rook_home);
  assert(rook.kind() == kRook && rook.owner() == turn_);
  Remove(rook, rook_home);
  Put(rook, crossed);
  return false;
}

// Looks again only at the kings that were in check, or that the move may have put there.
void Position::UpdateChecks(Piece piece, Square from, Square to) {
  const Bitboard all = blockers();
  const SeatSet checked_before = in_check_;
  in_check_ = SeatSet();
#pragma GCC unroll 3
  for (int later = 1; later < kSeatCount; ++later) {
    const Seat seat = turn_ ^ later;
    const Square king = kings_[seat];
    const auto reaches = [&](Square square, WaySet ways) {
      const Relation relation = Relate(square, king);
      return relation.has(ways) &&
             !(relation.in_line() && Between(square, king, relation.axis()).Intersects(all));
    };
    const bool doubtful =
        reaches(to, WaysOf(piece)) || reaches(from, kSlides) || checked_before.contains(seat);
    if (doubtful && king && IsKingAttacked(*this, seat)) in_check_.insert(seat);
  }
}

// Forgets the spare moves that a move has spoilt. True if all but the mover can still move.
bool Position::KeepSpareMoves(Square from, Square to) {
  // All eight squares at once: xor leaves a zero byte for each that was touched.
  constexpr uint64_t kOnes = 0x0101010101010101;
  const auto has_zero_byte = [](uint64_t word) {
    return ((word - kOnes) & ~word & kOnes << 7) != 0;
  };
  const auto squares = std::bit_cast<uint64_t>(spare_moves_);
  if (has_zero_byte(squares ^ kOnes * from.index()) ||
      has_zero_byte(squares ^ kOnes * to.index())) {
    for (const Seat seat : kSeats) {
      const Move spare = spare_moves_[seat];
      if (spare.from() == from || spare.from() == to || spare.to() == to)
        with_spare_move_.erase(seat);
    }
  }
  return (alive_ - (with_spare_move_ - in_check_) - SeatSet::Of(turn_)).empty();
}

void Position::EndEnPassant(Seat seat) {
  en_passant_rights_.erase(seat);
  skipped_[seat] = Square();
  runners_[seat] = Square();
}

void Position::PassTurnFrom(Seat seat) {
  turn_ = (rules_->first_loss_ends_game ? SeatSet::All() : alive_).After(seat);
  round_ += turn_ <= seat ? 1 : 0;
  EndEnPassant(turn_);
}

}  // namespace quatro
