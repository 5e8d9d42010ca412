#pragma once

#include <array>
#include <span>

#include "eval/net/accumulator.h"
#include "search/context.h"
#include "search/ordering/policy_inputs.h"
#include "search/ordering/ranked_move.h"

namespace quatro {

// The policy of one position: the odds that a search by its mover chooses each move. They are the
// priors of MCTS. Alpha-beta's histories cannot stand in for them, since they learn what hurts the
// root's side.
class Policy {
 public:
  // The map must stay as it is.
  Policy(const PolicyNet& net, const AttackMap& map);
  // It holds until the thread's evaluator is given another position.
  Policy(ThreadState& thread, const Position& position)
      : Policy(*thread.policy_net, thread.evaluator.Map(position)) {}

  // A legal move's log-odds, in hundredths. Only differences between moves mean anything.
  int Odds(Move move) const;

  // Fills the front of `best` with the likeliest of `moves`, in order, and returns that.
  std::span<RankedMove> Rank(std::span<const Move> moves, std::span<RankedMove> best) const;

 private:
  using Hidden = Accumulator<PolicyNet::kWidth>;

  struct Tally {
    void Add(int input) { sum.Add(Hidden::Of(values, input)); }

    std::span<const int16_t> values;
    Hidden sum;
  };

  std::span<const int16_t> values_;
  const PolicyInputs inputs_;
  // By the square of each of the mover's pieces: the sum of its inputs and the position's.
  std::array<decltype(Hidden::lanes), Square::kCount> pieces_;
};

}  // namespace quatro
