#include "tuning/games/search_fingerprint.h"

#include "absl/strings/str_format.h"
#include "base/stable_hash.h"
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
    for (; game.Status().state == GameState::kPlaying; game.Play(Move::Resign())) {
      searcher.Clear();
      note(searcher.Search(game, {.nodes = kProbeNodes}, Signals()).line);
    }
  }
  searcher.Clear();
  return hash.ToString();
}

}  // namespace quatro
