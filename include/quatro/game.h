#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace quatro::v1 {

// The names of the variants: "quatrochess", "quatrochess-teams", "4pc-teams" and "4pc-ffa". More
// may come.
std::vector<std::string> Variants();

// A player's place in the order of play, from 0.
using Seat = int;

struct Player {
  std::string colour;  // "White", "Red" and so on.
  int side = 0;        // The same for partners, and otherwise different.
  bool alive = false;  // It takes turns.
  bool in_check = false;
  // These two are for "4pc-ffa". Once the game is over, the closing points are included.
  int points = 0;
  bool zombie = false;  // It has resigned, and its king moves at random.
};

struct Piece {
  std::string square;  // "a1" to "n14".
  Seat owner = 0;
  std::string kind;       // "king", "pawn", "giraffe" and so on.
  std::string heading{};  // A pawn's: "n", "e", "s" or "w". Empty for any other piece.
  // These two are for "4pc-ffa".
  bool grey = false;       // It only stands in the way. Its owner is out, or a zombie.
  bool one_point = false;  // A promoted queen, whose capture scores as a pawn's does.
};

// A move that a game or a search gave. Castling is the king's move.
class Move {
 public:
  // As the protocol writes it: "a5a7", "d13d14c", "k7k8d" or "resign".
  const std::string& text() const { return text_; }
  // Both are empty for a resignation.
  std::string from() const;
  std::string to() const;
  // The kind that a pawn becomes, as in Piece::kind; empty for any other move.
  std::string promotion() const;

  bool operator==(const Move&) const = default;

 private:
  friend struct Bridge;
  explicit Move(std::string text) : text_(std::move(text)) {}

  std::string text_;
};

std::ostream& operator<<(std::ostream& out, const Move& move);

// How a game ended.
struct Outcome {
  bool drawn = false;
  // "elimination", "bare-kings", "no-progress", "repetition", "stalemate" or
  // "insufficient-material". More may come.
  std::string reason;
  // By seat. All versus all they sum to 1; in teams each seat has its team's: 1, 0.5 or 0.
  std::vector<double> scores;
  // By seat, from 1 to 4: by score, then by who lasted longer. Seats that tie share their places.
  std::vector<double> places{};
};

// A player's going out. A zombie has two: its resignation, and the end of its king.
struct Elimination {
  int ply = 0;  // The move's number in History(), from 1; 0 if it went out as the FEN was read.
  Seat seat = 0;
  std::string cause;         // "mate", "stalemate", "capture" or "resign". More may come.
  Seat by = 0;               // Who moved, whoever's piece gives the check.
  std::optional<Seat> heir;  // Who got its pieces.
};

// A position, and the moves that led to it.
class Game {
 public:
  // The start position of "quatrochess", or of the variant that is named.
  Game();
  explicit Game(std::string_view variant);
  // House rules are words such as "mate=on-turn heir=checker promotion=QRBN". Four-player chess has
  // none.
  Game(std::string_view variant, std::string_view house_rules);
  // Reads a QFEN, or a FEN4 in four-player chess.
  static Game FromFen(std::string_view variant, std::string_view fen);
  static Game FromFen(std::string_view variant, std::string_view fen, std::string_view house_rules);

  Game(const Game& other);
  Game& operator=(const Game& other);
  Game(Game&& other) noexcept;
  Game& operator=(Game&& other) noexcept;
  ~Game();

  std::string variant() const;
  std::string house_rules() const;  // Those that differ from the defaults.
  Seat turn() const;
  std::string Fen() const;
  // Equal for positions that count as a repetition, if their points and en passant rights are equal
  // too. It may differ between releases.
  uint64_t Hash() const;
  std::vector<Player> Players() const;  // By seat.
  std::vector<Piece> Pieces() const;
  // Nothing while the game goes on.
  std::optional<Outcome> Ending() const;

  // The position before the first move, and the moves since.
  std::string StartFen() const;
  std::vector<Move> History() const;
  std::vector<Elimination> Eliminations() const;  // In order.

  // Leaves out "resign". Empty in a won game; a draw takes no moves away.
  std::vector<Move> LegalMoves() const;
  // Whether "resign" would end the game with the player to move alone in first place.
  bool CanClaimWin() const;
  // Reads a legal move: "a5a7", "a5-a7", "Gb3xc7+", "d13-d14=C", "Nc6", "O-O" or "resign".
  Move ParseMove(std::string_view text) const;
  void Play(const Move& move);
  void Play(std::string_view move);
  // Takes back the last move, and gives it.
  Move Undo();
  // A legal move as a record writes it: "Gb3xc7+".
  std::string Notation(const Move& move) const;

 private:
  friend struct Bridge;
  struct State;
  explicit Game(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace quatro::v1
