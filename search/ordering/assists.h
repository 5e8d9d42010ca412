// A king is often checkmated by two players in one round: the first checks it or takes away a
// defence, and the second mates. The first move, the assist, looks like a blunder, so the policy
// scorns it and the evaluation punishes it.
#pragma once

#include <span>

#include "absl/container/inlined_vector.h"
#include "eval/attack_map.h"
#include "search/ordering/ranked_move.h"
#include "search/tunables.h"

namespace quatro {

using FewMoves = absl::InlinedVector<Move, 8>;

// Those of the legal `moves` that put an enemy out, or let another player do so before that enemy
// moves again. Whoever moves in between is taken to pass. It misses about one in ten, such as those
// that only open a line.
FewMoves FindAssists(const AttackMap& map, std::span<const Move> moves);

// Moves the likeliest few of them to the front of a ranking, which stands best first.
void PromoteAssists(std::span<const Move> assists, std::span<RankedMove> ranked,
                    const Tunables& tuned);

}  // namespace quatro
