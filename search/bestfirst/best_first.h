#pragma once

#include "search/strategy.h"

namespace quatro {

// Best-first max-n: each player is expected to play for himself, and the nodes go where the players
// are likely to. Depth N is complete after 2^(N + 4) playouts.
void SearchBestFirst(const Assignment& assignment);

}  // namespace quatro
