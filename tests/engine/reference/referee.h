#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/engine/reference/board.h"
#include "tests/engine/reference/moves.h"

namespace quatro::reference {

// Runs a game, and answers in the protocol's words.
class Referee {
 public:
  // The house rules must be spelt as the engine writes them.
  Referee(Variant variant, const std::string& fen, const std::string& house_rules = "");

  const Board& board() const { return board_; }
  const std::vector<Move>& legal_moves() const { return legal_moves_; }
  const std::vector<std::string>& events() const { return events_; }
  std::vector<std::string> SortedMoves() const;
  std::string Status() const;
  // With the closing points, if the game is over.
  std::array<int, 4> Points() const;

  // Takes the name of a legal move, "resign", or "0000" to pass.
  void Play(std::string_view name);

 private:
  std::vector<int> Living() const;
  int LivingNeighbour(int seat, int direction) const;
  bool OneSideIsLeft() const;
  std::optional<int> Loser() const;
  std::string DrawReason() const;
  bool HasNoMove(int seat, int mover) const;
  int Heir(int seat, std::string_view cause, int mover) const;

  void Record(int seat, std::string_view cause, int mover, std::optional<int> heir);
  void Eliminate(int seat, std::string_view cause, int mover);
  void Settle(int mover);
  void PassTurn();
  void BeginTurn();
  Move Named(std::string_view name) const;

  // free_for_all.cc
  int LiveCount() const;
  std::string DrawnMaterial() const;
  void PlayForPoints(std::string_view name);
  void MoveForPoints(const Move& move);
  void ResignForPoints();
  void JudgeSeatsInTurn(int mover);
  void Kill(int seat, std::string_view cause, int by);
  void PaintGrey(int seat);
  void Pay(int seat, int points);

  Board board_;
  int ply_ = 0;
  std::vector<Move> legal_moves_;
  std::vector<std::string> identities_;
  std::vector<std::string> events_;
};

}  // namespace quatro::reference
