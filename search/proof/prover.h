#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "search/budget.h"
#include "search/path.h"

namespace quatro {

// What is to be forced, for the side that is to move at the root.
enum class Goal : uint8_t {
  kMate,      // It wins the whole game.
  kKnockout,  // A move of its own eliminates an enemy.
  kMated,     // Its enemies, acting together, put it out.
};

struct Proof {
  int rounds = 0;
  std::vector<Move> line;
};

// The checkmate prover: decides exactly whether a goal can be forced within some rounds, before any
// draw. Every reply is searched, and nothing is estimated.
class Prover {
 public:
  struct Question {
    Goal goal = Goal::kMate;
    int least_rounds = 1;
    int most_rounds = 1;
    std::span<const Move> first_moves;  // Those to consider at the root.
    std::span<const Move> hint;         // A line whose moves are worth trying first.
    int64_t node_limit = std::numeric_limits<int64_t>::max();
  };

  Prover(Path& path, BestLines& lines, NodeMeter& meter)
      : path_(path), lines_(lines), meter_(meter) {}

  // A proof with the fewest rounds in the range. Nothing if there is none, or if the nodes ran out.
  std::optional<Proof> Prove(const Question& question);
  // After it found nothing: whether it had tried everything.
  bool has_disproved() const { return has_disproved_; }

 private:
  // Time is counted in seats: a round is four, whether or not they are alive.
  bool Forces(int seats_left);
  bool SearchMoves(std::span<const Move> moves, int seats_left);
  bool ForcesAfter(Move move, int seats_left);
  bool HasMoveLeft(int seats_left) const;
  int OrderingScore(Move move);

  const Position& position() const { return path_.position(); }
  bool out_of_nodes() const { return meter_.stopped() || meter_.nodes() >= last_node_; }

  Path& path_;
  BestLines& lines_;
  NodeMeter& meter_;

  Goal goal_ = Goal::kMate;
  SeatSet attackers_;
  int64_t last_node_ = 0;
  int64_t draws_met_ = 0;
  bool has_disproved_ = false;
  // By ply: the two latest moves that settled a node in the mover's favour.
  std::array<std::array<Move, 2>, kMaxPly> killers_{};

  // Positions in which the goal cannot be forced. Those that only a draw saved are left out, since
  // a draw depends on the way there.
  struct Failure {
    uint64_t key = 0;
    int seats_left = 0;
  };
  std::vector<Failure> failures_;
};

}  // namespace quatro
