#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/board/bitboard.h"
#include "engine/board/ways.h"
#include "engine/castling.h"
#include "engine/diagram.h"
#include "engine/move.h"
#include "engine/outcome.h"
#include "engine/result.h"
#include "engine/rules.h"

namespace quatro {

// A position, with every elimination settled. Search is by copy-make: it keeps one for each ply,
// and calls
//
//   child.MakeMove(parent, move);
class alignas(64) Position {
 public:
  using Eliminations = std::vector<Elimination>;

  // Of no use until it is assigned to, or made by MakeMove().
  Position() = default;

  // Settles a valid diagram. Whoever goes out is added to `log`, if there is one.
  explicit Position(const Diagram& diagram, Eliminations* log = nullptr);

  // For writing it down, or for making another that is like it.
  Diagram ToDiagram() const;

  // Becomes the position after a legal move.
  void MakeMove(const Position& parent, Move move, Eliminations* log = nullptr);
  // The player to move resigns. A zombie cannot. One who becomes a zombie keeps the turn, as a
  // rule.
  void Resign(Eliminations* log = nullptr);
  // The player to move gives its turn away. No rule allows it; a search may suppose it. Nothing is
  // settled, so the next player may be without a move.
  void Pass();
  // The same, but whoever is then without a move goes out, as after a move.
  void PassAndSettle(Eliminations* log = nullptr);

  const Rules& rules() const { return *rules_; }
  Variant variant() const { return rules_->variant; }
  Seat turn() const { return turn_; }
  int round() const { return round_; }
  int quiet_count() const { return quiet_count_; }
  // Covers all but the two counts, and the house rules too.
  uint64_t key() const { return KeyWith(skipped_, points_); }
  // Covers all that decides a repetition.
  uint64_t repetition_key() const { return rules_->scores_points ? KeyWith({}, {}) : key(); }
  // No position from more plies ago can come again. Zombies' moves are not in the quiet count.
  int repeatable_plies() const { return zombies_.empty() ? quiet_count_ : 2 * quiet_count_ + 2; }

  // The seats that take turns. In `4pc-teams`, those that are not DEAD.
  SeatSet alive() const { return alive_; }
  // Those of them that have resigned, and whose kings move at random; and the rest.
  SeatSet zombies() const { return zombies_; }
  SeatSet live() const { return alive_ - zombies_; }
  SeatSet in_check() const { return in_check_; }
  SeatSet SideOf(Seat seat) const {
    return SeatSet::Of(seat) | SeatSet::Of(seat ^ rules_->partner_offset);
  }
  bool AreEnemies(Seat a, Seat b) const { return ((a ^ b) & ~rules_->partner_offset) != 0; }
  // The teams, or the players, that are in the game.
  int side_count() const { return rules_->partner_offset != 0 ? 2 : alive_.size(); }
  // A seat for each of those: in teams, the first two.
  SeatSet sides() const { return rules_->partner_offset != 0 ? SeatSet(3) : alive_; }
  // The sides that have won: none while the game goes on. A mate in `4pc-teams` does not show
  // here; it shows as a player in check with no legal move. Where points are scored the game is won
  // once no two seats are live, and by those with the most points, even if they are out.
  SeatSet winners() const { return winners_; }
  bool is_won() const { return !winners_.empty(); }
  // The rule of material or of progress that calls a draw here, or kNone.
  EndReason DrawByRule() const;
  // The result if the game stopped here, which is a draw unless is_won().
  GameResult Result() const;

  // Scored so far, without those that the end of the game brings.
  int points(Seat seat) const { return points_[seat]; }
  PerSeat<int> points() const { return {points_[0], points_[1], points_[2], points_[3]}; }
  // With them, if the game stopped here.
  PerSeat<int> FinalPoints() const;
  // What a legal move's captures are worth to a live seat.
  int CapturePoints(Move move) const;
  // The kings that the move from `parent` to here has checked anew, and that are still in check.
  SeatSet NewChecks(const Position& parent, Move move) const;
  // Whether the player to move would end the game, alone in first place, by resigning.
  bool CanClaimWin() const;
  // Its move is made by lot, and is nobody's choice.
  bool ZombieIsToMove() const { return zombies_.contains(turn_); }

  Piece at(Square square) const { return board_[square.index()]; }
  // No square if the king is gone.
  Square king(Seat seat) const { return kings_[seat]; }

  const Bitboard& pieces(Seat seat) const { return seats_[seat]; }
  // Everybody's pieces that move in this way.
  const Bitboard& moving(Way way) const { return ways_[way]; }
  Bitboard pieces() const { return seats_[0] | seats_[1] | seats_[2] | seats_[3]; }
  Bitboard pawns() const {
    return ways_[kNorthPawn] | ways_[kEastPawn] | ways_[kSouthPawn] | ways_[kWestPawn];
  }
  // A seat's pieces and its partner's.
  Bitboard friends(Seat seat) const { return seats_[seat] | seats_[seat ^ rules_->partner_offset]; }
  Bitboard enemies(Seat seat) const { return pieces() ^ friends(seat); }
  // The grey pieces, which are in none of the sets above.
  const Bitboard& grey() const { return grey_; }
  // Whatever a seat may capture.
  Bitboard prey(Seat seat) const { return enemies(seat) | grey_; }
  // Whatever stops a slider: pieces, grey or not, and walls.
  Bitboard blockers() const { return pieces() | grey_ | rules_->walls; }

  // The squares on which another position has another piece, or none, or one where this has none.
  Bitboard SquaresDifferingFrom(const Position& other) const {
    Bitboard squares = grey_ ^ other.grey_;
    for (int way = 0; way < kNoWay; ++way) squares |= ways_[way] ^ other.ways_[way];
    for (const Seat seat : kSeats) {
      // A king moves as a mann does, so the ways do not tell them apart.
      squares |= (seats_[seat] ^ other.seats_[seat]) |
                 (Bitboard::Of(kings_[seat]) ^ Bitboard::Of(other.kings_[seat]));
    }
    return squares;
  }

  // The seats whose last move was a double step that may still be taken en passant.
  SeatSet en_passant_rights() const { return en_passant_rights_; }
  Square skipped(Seat seat) const { return skipped_[seat]; }
  Square runner(Seat seat) const { return runners_[seat]; }
  CastlingRights castling() const { return castling_; }

  // Where the pawn stands that a legal move takes en passant, or no square.
  Square EnPassantVictim(Move move) const;

  // The seat whose piece attacks the king of `seat`. Of several, the first counting back from
  // `mover`.
  std::optional<Seat> Checker(Seat seat, Seat mover) const;

  // For assertions: whether all that is kept up to date agrees with the pieces on the board.
  bool IsConsistent() const;

 private:
  using Points = PerSeat<int16_t>;

  // position.cc
  uint64_t KeyWith(PerSeat<Square> skipped, Points points) const;
  void Toggle(Piece piece, const Bitboard& squares);
  void Toggle(Piece piece, Square square);
  void Put(Piece piece, Square square);
  void Remove(Piece piece, Square square);
  void Capture(Square square, Piece victim);
  void RevokeRights(Square from, Square to);
  bool FinishPawnMove(Move move, Square en_passant_victim);
  bool FinishKingMove(Square from, Square to);

  void UpdateChecks(Piece piece, Square from, Square to);
  bool KeepSpareMoves(Square from, Square to);
  void EndEnPassant(Seat seat);
  void PassTurnFrom(Seat seat);

  // settle.cc
  [[gnu::noinline]] void Settle(Seat mover, Eliminations* log);
  [[gnu::noinline]] void Eliminate(Seat seat, EliminationCause cause, Seat mover,
                                   Eliminations* log);
  std::optional<Seat> HeirOf(const Elimination& loss) const;
  void HandOver(Seat seat, std::optional<Seat> heir);
  [[gnu::noinline]] void RecomputeChecks();
  SeatSet FindWinners() const;
  bool CanMove(Seat seat, Seat mover);

  // scoring.cc
  [[gnu::noinline]] void ScoreAndSettle(const Position& parent, Move move, Eliminations* log);
  void SettleMates(Eliminations* log);
  void SettleTurn(Seat mover, Eliminations* log);
  void BecomeZombie(Eliminations* log);
  void Bury(Elimination loss, Eliminations* log);
  void TurnGrey(Seat seat);
  void Award(SeatSet seats, int points);
  int ShareOfAKing() const;
  SeatSet Leaders() const;
  EndReason DrawByMaterial() const;

  PerSeat<Bitboard> seats_;
  std::array<Bitboard, kWayCount> ways_;
  Bitboard grey_;
  std::array<Piece, Square::kCount> board_;

  const Rules* rules_ = nullptr;
  uint64_t pieces_key_ = 0;
  Points points_{};
  int quiet_count_ = 0;
  int round_ = 1;
  Seat turn_ = 0;
  PerSeat<Square> kings_;
  PerSeat<Square> skipped_;
  PerSeat<Square> runners_;
  // For each seat a move that stays legal, out of check, until one of its two squares is touched.
  // It spares settling a look at it.
  PerSeat<Move> spare_moves_{};
  SeatSet with_spare_move_;  // The others have yet to be looked at, or have no such move.
  SeatSet alive_;
  SeatSet zombies_;
  SeatSet winners_;
  SeatSet in_check_;
  SeatSet en_passant_rights_;
  CastlingRights castling_;
};

}  // namespace quatro
