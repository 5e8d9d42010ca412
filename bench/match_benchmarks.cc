// The runner's own cost for each move. The CPU column counts only the runner's thread, with its
// system calls; the engines are shell scripts that answer from a list.
#include <memory>
#include <string>

#include "bench/suite.h"
#include "play/engine_player.h"
#include "play/match/journal/journal_json.h"
#include "play/match/pgn/pgn_file.h"
#include "play/referee.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

constexpr int kTimedRounds = 50;
constexpr int kTimedPlies = kTimedRounds * kSeatCount;

// Plays the moves of its first argument, each after ten `info` lines.
constexpr const char* kListEngine = R"(moves=$1
grep --line-buffered -v ^position | while read -r command rest; do case $command in
  uci) echo uciok;;
  isready) echo readyok;;
  ucinewgame) set -- $moves;;
  go) for depth in 1 2 3 4 5 6 7 8 9 10; do
        echo info depth $depth seldepth 17 multipv 1 score cp 31 nodes 812345 nps 2030862 \
          hashfull 12 time 400 pv $1 $1 $1 $1 $1 $1 $1 $1 $1 $1
      done
      echo bestmove $1; shift;;
esac; done)";

// Random moves, after which all four are still playing. A longer game goes on from a shorter one.
Game LongGame(int64_t plies) {
  Dice dice(1);
  Game game(Variant::kQuatrochess);
  while (std::ssize(game.moves()) < plies) {
    Game next = PlayRandomly(game, 1, dice);
    // Captures and pawn moves are rationed, since only they put off the draw for no progress.
    if (next.quiet_count() == 0 && !dice.OneIn(10)) continue;
    if (next.eliminations().empty() && next.Status().state == GameState::kPlaying) game = next;
  }
  return game;
}

void CountMoves(benchmark::State& state, int64_t moves) {
  using benchmark::Counter;
  state.counters["per_move"] =
      Counter(static_cast<double>(moves), Counter::kIsIterationInvariantRate | Counter::kInvert);
}

// The argument is the number of plies already played.
void RefereeMoves(benchmark::State& state) {
  const Game opening = LongGame(state.range(0));
  const Game whole = LongGame(state.range(0) + kTimedPlies);
  PerSeat<std::unique_ptr<EnginePlayer>> players;
  GameSetup setup = {.adjudication = {.max_rounds = kTimedRounds}};
  for (const Seat seat : kSeats) {
    std::string moves;
    for (size_t ply = opening.moves().size() + seat; ply < whole.moves().size();
         ply += kSeatCount) {
      moves += whole.moves()[ply].ToString() + " ";
    }
    players[seat] = std::make_unique<EnginePlayer>(
        EngineConfig{.command = {"sh", {"-c", kListEngine, "engine", moves}}});
    setup.seats[seat] = {players[seat].get(), {TimeControl{std::chrono::hours(1)}}};
  }
  for ([[maybe_unused]] const auto iteration : state) {
    const absl::StatusOr<PlayedGame> played = PlayGame(opening, setup);
    if (played.ok() && played->game.Fen() == whole.Fen()) continue;
    state.SkipWithError("the engines did not play the game out");
    break;
  }
  CountMoves(state, kTimedPlies);
}

// The journal's line and the PGN, without the wait for the disk.
void StoreGame(benchmark::State& state) {
  const MatchSettings settings = {.entrants = {{"A"}, {"B"}}, .pgn_path = "/dev/null"};
  MatchGame game = {.played = {.game = LongGame(state.range(0))}};
  game.played.stats.assign(state.range(0), {31, std::nullopt, 10, Milliseconds(400)});
  PgnFile pgn = PgnFile::Open(settings, "").value();
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(WriteJournalGame(game, settings));
    benchmark::DoNotOptimize(pgn.Append({&game, 1}));
  }
  CountMoves(state, state.range(0));
}

BENCHMARK(RefereeMoves)
    ->Arg(0)
    ->Arg(1000)
    ->Arg(2000)
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(StoreGame)->Arg(2000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quatro
