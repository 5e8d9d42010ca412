#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.h"
#include "engine/move.h"
#include "engine/seat.h"
#include "search/limits.h"

namespace quatro {

// What an engine said of the move that it chose. The score is the mover's, as in an `info` line.
struct MoveStats {
  std::optional<int> centipawns;
  std::optional<int> mate;  // In rounds. Takes the place of `centipawns`.
  std::optional<int> depth;
  std::optional<Milliseconds> time;

  bool operator==(const MoveStats&) const = default;
};

// PGN's numeric annotation glyphs for "!", "?", "!!", "??", "!?" and "?!". Any from 0 to 255 is
// kept.
enum Nag : int {
  kGoodMove = 1,
  kMistake,
  kBrilliantMove,
  kBlunder,
  kInterestingMove,
  kDubiousMove
};

// All that a record says of a move, beyond the move itself.
struct MoveNotes {
  MoveStats stats;
  std::vector<int> nags;
  std::string comment;         // Stands after the move; at the root, before the first move.
  std::string comment_before;  // Opens a variation.
  bool lost_on_time = false;   // Only for Move::Resign().

  bool operator==(const MoveNotes&) const = default;
};

struct Tag {
  std::string name;
  std::string value;

  bool operator==(const Tag&) const = default;
};

// A game as it is stored: who played, how it ended, and a tree of moves from a start position.
// A bare position is a record with no moves.
//
//   GameRecord record(Game(Variant::kQuatrochess));
//   GameRecord::NodeId node = record.AddMove(GameRecord::kRoot, move);
//   record.notes(node).comment = "The usual start.";
class GameRecord {
 public:
  // Nodes are numbered in the order of their adding, and keep their numbers.
  using NodeId = int;
  static constexpr NodeId kRoot = 0;  // The start position. It has no move and no parent.

  // Takes the game's start position, and its moves as the main line: nodes 1, 2, 3 and so on.
  explicit GameRecord(const Game& game);

  Variant variant() const { return start_.variant(); }
  const Game& start() const { return start_; }

  // Empty where a name is unknown.
  PerSeat<std::string>& players() { return players_; }
  const PerSeat<std::string>& players() const { return players_; }

  // Nothing for an unfinished game. Adding moves does not set it.
  std::optional<GameResult>& result() { return result_; }
  const std::optional<GameResult>& result() const { return result_; }

  // The tags other than the players, the result, the rules, the start and the format's version.
  // The letter case of a name makes no difference. `TimeControl` is in seconds.
  const std::vector<Tag>& tags() const { return tags_; }
  std::optional<std::string_view> FindTag(std::string_view name) const;
  // Replaces the tag of that name, or adds it. A name is letters, digits and underscores.
  void SetTag(std::string_view name, std::string value);
  void RemoveTag(std::string_view name);

  int node_count() const { return static_cast<int>(nodes_.size()); }
  Move move(NodeId node) const { return nodes_[node].move; }
  NodeId parent(NodeId node) const { return nodes_[node].parent; }
  // The first child continues the line; the others are its variations.
  const std::vector<NodeId>& children(NodeId node) const { return nodes_[node].children; }
  MoveNotes& notes(NodeId node) { return nodes_[node].notes; }
  const MoveNotes& notes(NodeId node) const { return nodes_[node].notes; }

  // Adds a last child to `parent`, even if another has the same move. It must be legal there.
  NodeId AddMove(NodeId parent, Move move);
  std::optional<NodeId> FindChild(NodeId parent, Move move) const;
  // Makes the line that leads to `node` the main line.
  void Promote(NodeId node);
  // Cuts `node` and all that follows it out of the tree. Their numbers are not used again.
  void Remove(NodeId node);

  // The nodes of the main line, without the root.
  std::vector<NodeId> MainLine() const;
  // The game after the move of `node`, replayed from the start.
  Game GameAt(NodeId node) const;
  // The game at the end of the main line.
  Game FinalGame() const;

 private:
  // Nodes refer to each other by number, so that no length of game can overflow the stack.
  struct Node {
    Move move = Move::None();
    NodeId parent = kRoot;
    std::vector<NodeId> children;
    MoveNotes notes;
  };

  Game start_;
  PerSeat<std::string> players_;
  std::optional<GameResult> result_;
  std::vector<Tag> tags_;
  std::vector<Node> nodes_;
};

}  // namespace quatro
