#include "engine/learning/playout.h"

#include "engine/movegen.h"
#include "engine/zobrist.h"

namespace quatro {

void PlayOut(Game& game, uint64_t seed, int most_plies) {
  uint64_t state = Scramble(seed);  // So that neighbouring seeds share no run of numbers.
  for (int ply = 0; ply < most_plies && game.Status().state == GameState::kPlaying; ++ply) {
    const MoveList legal(game.position());
    game.Play(legal[static_cast<int>(Scramble(++state) % legal.size())]);
  }
}

Move RandomMove(const Game& game, uint64_t seed) {
  const MoveList legal(game.position());
  const uint64_t lot = Scramble((Scramble(seed) ^ game.key()) + game.moves().size());
  return legal[static_cast<int>(lot % legal.size())];
}

}  // namespace quatro
