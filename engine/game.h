#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/house_rules.h"
#include "engine/move.h"
#include "engine/outcome.h"
#include "engine/piece.h"
#include "engine/result.h"
#include "engine/variant.h"

namespace quatro {

class Position;

// A start position and the moves played from it: the referee for everything above the search.
//
//   Game game(Variant::kQuatrochess);
//   absl::StatusOr<Move> move = game.ParseMove("Gb3-c7");
//   if (move.ok()) game.Play(*move);
//
// A game is a value: a copy plays on by itself.
class Game {
 public:
  // The variant's start position. House rules must be ones that it takes: see ParseHouseRules().
  explicit Game(Variant variant, const HouseRules& house_rules = {});

  // Reads a QFEN, or a FEN4 in four-player chess, and settles it. Spaces, line breaks and quotes
  // are taken as people type them. An error names the field or the square at fault.
  static absl::StatusOr<Game> FromFen(Variant variant, std::string_view fen,
                                      const HouseRules& house_rules = {});

  // This game before its first move.
  Game AtStart() const;
  // A game that starts where this one stands. It is as cheap to copy as any new game.
  Game WithoutHistory() const;

  Variant variant() const;
  const HouseRules& house_rules() const;
  Seat turn() const;
  int round() const;  // From 1. A FEN4 has no round, so there it counts from the start.
  int quiet_count() const;
  Piece PieceAt(Square square) const;
  std::string Fen() const;
  // A hash of the position, but for its two counts. It may differ between releases.
  uint64_t key() const;

  // The position before the first move, as it stood once settled.
  const std::string& start_fen() const { return start_fen_; }
  std::span<const Move> moves() const { return moves_; }
  std::span<const Elimination> eliminations() const { return eliminations_; }

  // Never lists Move::Resign(). Empty in a won game; a draw takes no moves away.
  std::vector<Move> LegalMoves() const;
  // True for Move::Resign() too, unless the game is won or a zombie is to move.
  bool IsLegal(Move move) const;
  // Whether the player to move would end the game, alone in first place, by resigning.
  bool CanClaimWin() const;
  bool ZombieIsToMove() const;

  // Reads a legal move: "a5a7", "a5-a7", "Gb3xc7+", "Qg1xQn8#", "d13-d14=C", "a7", "Nbc6", "O-O",
  // the king onto his rook, or "resign", in either letter case. An error quotes the text and says
  // what is wrong with it.
  absl::StatusOr<Move> ParseMove(std::string_view text) const;
  // Reads "0000" too, as Move::Pass(), unless the player is in check or has no move. That is for
  // analysis: IsLegal() is false for a pass, and no record holds one.
  absl::StatusOr<Move> ParseMoveOrPass(std::string_view text) const;

  // Plays a legal move or a pass, and settles the position.
  void Play(Move move);
  // Takes back the last move. There must be one.
  void Undo();

  GameStatus Status() const;

  // All 0 unless the variant scores points. Once the game is over, the closing points are included.
  PerSeat<int> Points() const;
  // The result if the game stopped here, which is a draw unless it is won.
  GameResult Result() const;
  PerSeat<double> Scores() const { return Result().Scores(variant()); }
  // The order of finishing if the game stopped here with this result, from 1 to 4. Places go by
  // score, and among rivals who score nothing, by who lasted longer. Seats that tie have the mean
  // of their places.
  PerSeat<double> Places(GameResult result) const;

  // For the search. Include engine/position.h to look inside.
  const Position& position() const { return *position_; }
  // The repetition key of every position so far, the current one last.
  std::span<const uint64_t> keys() const { return keys_; }
  // The last of those: the positions that can still come again. None is from before a pass.
  std::span<const uint64_t> keys_since_progress() const;

 private:
  Game(const Position& start, std::vector<Elimination> eliminations);

  std::shared_ptr<const Position> position_;
  // Every so many positions before this one, from which Undo() plays forward. All of them would
  // cost a kilobyte for each ply.
  std::vector<std::shared_ptr<const Position>> checkpoints_;
  std::string start_fen_;
  std::vector<Move> moves_;
  std::vector<uint64_t> keys_;
  std::vector<Elimination> eliminations_;
  size_t last_pass_ = 0;  // Its number among the moves, from 1.
};

}  // namespace quatro
