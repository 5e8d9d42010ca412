// Plays the engine against itself under each house rule, from the same random openings, and prints
// a row for each: how long the games last, how many are drawn, and how many mates are lifted.
//
//   measure-house-rules [--games=200] [--nodes=1000]
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <string_view>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/strings/str_format.h"
#include "engine/game.h"
#include "engine/movegen.h"
#include "play/openings.h"
#include "search/searcher.h"

ABSL_FLAG(int, games, 200, "for each variant and rule");
ABSL_FLAG(int64_t, nodes, 1000, "for each move");

namespace quatro {
namespace {

struct RuleTally {
  int games = 0;
  double plies = 0;
  double squared_plies = 0;
  int draws = 0;
  int mates = 0;   // That put a player out, or that stood for a while and did not.
  int lifted = 0;  // The player could move again.
};

// The players who would be out, if mate were judged at once.
SeatSet StandingMated(const Position& position) {
  SeatSet mated;
  for (const Seat seat : position.in_check()) {
    if (!HasLegalMove(position, seat, position.en_passant_rights())) mated.insert(seat);
  }
  return mated;
}

void PlayOut(Game game, Searcher& searcher, RuleTally& tally) {
  const Signals signals;
  const Limits limits = {.nodes = absl::GetFlag(FLAGS_nodes)};
  for (SeatSet mated; game.Status().state == GameState::kPlaying;) {
    const size_t losses = game.eliminations().size();
    game.Play(searcher.Search(game, limits, signals).best);
    const SeatSet still_mated = StandingMated(game.position());
    const int lifted = ((mated & game.position().alive()) - still_mated).size();
    tally.lifted += lifted;
    tally.mates += lifted;
    for (const Elimination& loss : game.eliminations().subspan(losses)) {
      if (loss.cause == EliminationCause::kMate || mated.contains(loss.seat)) ++tally.mates;
    }
    mated = still_mated;
  }
  const auto plies = static_cast<double>(game.moves().size());
  ++tally.games;
  tally.plies += plies;
  tally.squared_plies += plies * plies;
  if (game.Status().state == GameState::kDrawn) ++tally.draws;
}

void MeasureRule(Variant variant, std::string_view words) {
  const HouseRules rules = ParseHouseRules(variant, words).value();
  Searcher searcher;
  RuleTally tally;
  for (int round = 0; round < std::max(absl::GetFlag(FLAGS_games), 1); ++round) {
    Game game(variant, rules);
    const Game opening = RandomOpening(variant, /*seed=*/1, round);
    for (const Move move : opening.moves()) game.Play(move);
    searcher.Clear();
    PlayOut(game, searcher, tally);
  }
  const double mean = tally.plies / tally.games;
  const double variance = tally.squared_plies / tally.games - mean * mean;
  absl::PrintF("| `%s` | %s | %.0f ± %.0f | %d of %d | %d of %d |\n", VariantName(variant),
               words.empty() ? "the defaults" : absl::StrFormat("`%s`", words), mean,
               1.96 * std::sqrt(variance / tally.games), tally.draws, tally.games, tally.lifted,
               tally.mates);
  std::fflush(stdout);
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  using quatro::Variant;
  absl::ParseCommandLine(argc, argv);
  absl::PrintF(
      "| variant | rule | plies (95%%) | games drawn | mates lifted |\n|---|---|---|---|---|\n");
  for (const char* words : {"", "mate=on-turn", "promotion=QRBN"}) {
    quatro::MeasureRule(Variant::kQuatrochessTeams, words);
  }
  for (const char* words : {"", "mate=on-turn", "heir=checker", "promotion=QRBN"}) {
    quatro::MeasureRule(Variant::kQuatrochess, words);
  }
}
