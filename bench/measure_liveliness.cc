// Plays the engine against itself, all versus all, and prints how lively the games are.
//
//   measure-liveliness --book=books/quatrochess.txt [--games=60] [--nodes=4000] [--pgn] ...
#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "play/openings.h"
#include "records/writer.h"
#include "search/searcher.h"

ABSL_FLAG(std::string, book, "", "whose first openings are played; random ones if empty");
ABSL_FLAG(int, games, 60, "how many to play");
ABSL_FLAG(int64_t, nodes, 4000, "for each move");
ABSL_FLAG(int, aggression, quatro::kDefaultAggression, "of all four seats");
ABSL_FLAG(int, plies, 10'000, "after which a game is stopped");
ABSL_FLAG(bool, pgn, false, "print the games too");

namespace quatro {
namespace {

constexpr int kOpeningPlies = 200;

struct Liveliness {
  void Add(const Game& played) {
    Game game = played.AtStart();
    PerSeat<Move> last_moves{};
    int early_captures = 0;
    for (const Move move : played.moves()) {
      const bool is_capture = static_cast<bool>(game.PieceAt(move.to()));
      captures += is_capture ? 1 : 0;
      if (game.moves().size() < kOpeningPlies) {
        const Move last = last_moves[game.turn()];
        early_captures += is_capture ? 1 : 0;
        ++opening_moves;
        undone += last && move.from() == last.to() && move.to() == last.from() ? 1 : 0;
      }
      last_moves[game.turn()] = move;
      game.Play(move);
    }
    opening_captures.push_back(early_captures);
    lengths.push_back(static_cast<int>(game.moves().size()));
    first_eliminations.push_back(game.eliminations().empty() ? lengths.back()
                                                             : game.eliminations().front().ply);
    draws += game.Status().state == GameState::kWon ? 0 : 1;
  }

  std::vector<int> opening_captures;
  std::vector<int> first_eliminations;  // The game's length, if there was none.
  std::vector<int> lengths;
  int captures = 0;
  int opening_moves = 0;
  int undone = 0;
  int draws = 0;
};

int Median(std::vector<int> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

void Print(const Liveliness& all) {
  const auto games = static_cast<double>(all.lengths.size());
  int opening_captures = 0;
  for (const int captures : all.opening_captures) opening_captures += captures;
  absl::PrintF("games: %d, of which %d were not won\n", all.lengths.size(), all.draws);
  absl::PrintF("captures a game: %.1f\n", all.captures / games);
  absl::PrintF("captures in the first %d plies: %.1f, and at least %d\n", kOpeningPlies,
               opening_captures / games, std::ranges::min(all.opening_captures));
  absl::PrintF("moves in those plies that undo the last: %.1f%%\n",
               100.0 * all.undone / std::max(all.opening_moves, 1));
  absl::PrintF("median ply of the first elimination: %d\n", Median(all.first_eliminations));
  absl::PrintF("median length: %d\n", Median(all.lengths));
}

absl::StatusOr<Game> SelfPlay(Game game) {
  PerSeat<Searcher> searchers;
  for (Searcher& searcher : searchers) {
    RETURN_IF_ERROR(searcher.ResizeHash(8));
    searcher.options().aggression = absl::GetFlag(FLAGS_aggression);
  }
  const Limits limits = {.nodes = absl::GetFlag(FLAGS_nodes)};
  while (game.Status().state == GameState::kPlaying &&
         std::ssize(game.moves()) < absl::GetFlag(FLAGS_plies)) {
    game.Play(searchers[game.turn()].Search(game, limits, Signals()).best);
  }
  return game;
}

absl::Status Measure() {
  ASSIGN_OR_RETURN(const Openings openings, Openings::Load({.file = absl::GetFlag(FLAGS_book)},
                                                           Variant::kQuatrochess, /*seed=*/1));
  Liveliness all;
  for (int round = 0; round < std::max(absl::GetFlag(FLAGS_games), 1); ++round) {
    ASSIGN_OR_RETURN(const Game game, SelfPlay(openings.ForRound(round)));
    all.Add(game);
    GameRecord record(game);
    if (game.Status().state != GameState::kPlaying) record.result() = game.Result();
    if (absl::GetFlag(FLAGS_pgn)) absl::PrintF("%s", WritePgn(record));
  }
  Print(all);
  return absl::OkStatus();
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  absl::ParseCommandLine(argc, argv);
  const absl::Status status = quatro::Measure();
  if (!status.ok()) absl::FPrintF(stderr, "measure-liveliness: %s\n", status.message());
  return status.ok() ? 0 : 1;
}
