#pragma once

#include <algorithm>
#include <climits>
#include <span>

#include "search/options.h"
#include "search/ordering/ranked_move.h"

namespace quatro {

// How freely the enemies choose between two moves of the root's side: `free_choices` of them among
// the `wide` moves that are best for themselves, and the others among their best `narrow`. This is
// OPPS, of which paranoid search and BRS+ are two settings.
struct OpponentModel {
  static constexpr int kAll = INT_MAX;
  static constexpr int kMostPolicyMoves = 100;

  static OpponentModel Of(Algorithm algorithm, const Tunables& tunables) {
    if (algorithm == Algorithm::kBrsPlus) return {.free_choices = 1, .narrow = 1};
    if (algorithm == Algorithm::kOpps)
      return {1, tunables.opps_wide_moves, tunables.opps_narrow_moves};
    return {};
  }

  int free_choices = kSeatCount;
  int wide = kAll;
  int narrow = kAll;
};

// The moves that one node's player may choose among.
struct AllowedMoves {
  bool Allows(Move move) const { return allows_all || Has(likeliest, move); }
  // Whether the move uses up a free choice. It does not matter when the move is searched.
  bool Charges(Move move) const { return !natural.empty() && !Has(natural, move); }

  static bool Has(std::span<const RankedMove> moves, Move move) {
    return std::ranges::find(moves, move, MoveOf) != moves.end();
  }

  bool allows_all = true;
  std::span<const RankedMove> likeliest;
  std::span<const RankedMove> natural;  // The first of those.
};

}  // namespace quatro
