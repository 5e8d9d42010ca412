#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quatro/error.h"
#include "quatro/game.h"

namespace quatro::v1 {

// What an engine said of the move that it chose, as a match records it. The score is the mover's.
struct MoveStats {
  std::optional<int> centipawns{};
  std::optional<int> mate{};  // In rounds. It takes the place of `centipawns`.
  std::optional<int> depth{};
  std::optional<std::chrono::milliseconds> time{};

  bool operator==(const MoveStats&) const = default;
};

// A game as it is stored, with its players, tags and comments. A record that was read keeps its
// variations and glyphs too, and writes them again. All text is UTF-8.
class Record {
 public:
  // Takes the game's moves and, if it has ended, its scores.
  explicit Record(const Game& game);

  Record(const Record& other);
  Record& operator=(const Record& other);
  Record(Record&& other) noexcept;
  Record& operator=(Record&& other) noexcept;
  ~Record();

  // The game at the end of the main line.
  Game FinalGame() const;
  // The stated result, as in Outcome::scores, or nothing for an unfinished game.
  std::optional<std::vector<double>> Scores() const;

  // Empty where the name is unknown.
  std::string PlayerName(Seat seat) const;
  void SetPlayerName(Seat seat, std::string_view name);

  // "Event", "Date" and the like: all but the players, the result, the rules and the start.
  // "TimeControl" is in seconds, though PGN4 has minutes.
  std::map<std::string, std::string> Tags() const;
  // A name is letters, digits and underscores.
  void SetTag(std::string_view name, std::string_view value);

  // The comment that stands after so many moves of the main line; 0 is before the first.
  std::string Comment(int ply) const;
  void SetComment(int ply, std::string_view comment);

  // Of a move of the main line, from 1. They are not part of Comment().
  MoveStats Stats(int ply) const;
  void SetStats(int ply, const MoveStats& stats);
  // By seat: the parts of one point that a review expected after so many moves, if there was one.
  std::optional<std::vector<double>> Shares(int ply) const;

  // Each ends with an empty line, so that games can be appended to a file.
  std::string ToPgn() const;
  std::string ToPgn4() const;  // Only for four-player chess.

 private:
  friend struct Bridge;
  struct State;
  explicit Record(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

struct ReadOptions {
  // For a text that does not tell its variant: a QFEN does not say whether teams play.
  std::string variant = "quatrochess";
  // If set, it is told of each game that cannot be read, and the others are returned.
  // Otherwise the first such error is thrown.
  std::function<void(const Error&)> on_error{};
  // For a QFEN, and for a game that does not tell its house rules and was not written by Quatro.
  std::string house_rules{};
};

// Reads PGN, PGN4, QFENs or FEN4s, in UTF-8, UTF-16 or UTF-32. A position is a record with no
// moves. An error says in which game and line it lies.
std::vector<Record> ReadRecords(std::string_view text, const ReadOptions& options = {});
std::vector<Record> ReadRecordFile(const std::filesystem::path& path,
                                   const ReadOptions& options = {});

}  // namespace quatro::v1
