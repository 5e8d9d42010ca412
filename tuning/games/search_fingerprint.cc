#include "tuning/games/search_fingerprint.h"

#include "absl/strings/str_format.h"
#include "base/stable_hash.h"
#include "engine/learning/playout.h"
#include "tuning/games/odds.h"
#include "tuning/random.h"

namespace quatro {

std::string SearchFingerprint(Variant variant, Searcher& searcher) {
  constexpr int kProbeNodes = 1000;
  StableHash hash;
  for (const Tunable& tunable : kTunables) {
    hash.Add(absl::StrFormat("%d ", searcher.options().tunables.*tunable.member));
  }
  const auto note = [&](const Line& line) {
    hash.Add(absl::StrFormat("\n%d %d %d", line.depth, line.nodes, line.score));
    for (const Move move : line.moves) hash.Add(move.ToString());
  };
  std::mt19937_64 random = RandomStream(1, 0);
  for (Game game : {RandomOddsOpening(variant, random), RandomOddsEnding(variant, random)}) {
    while (game.Status().state == GameState::kPlaying) {
      searcher.Clear();
      const bool is_zombie = game.ZombieIsToMove();
      if (!is_zombie) note(searcher.Search(game, {.nodes = kProbeNodes}, Signals()).line);
      game.Play(is_zombie ? RandomMove(game, 1) : Move::Resign());
    }
  }
  searcher.Clear();
  return hash.ToString();
}

}  // namespace quatro
