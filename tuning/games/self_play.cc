#include "tuning/games/self_play.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "eval/shares.h"
#include "tuning/games/game_file.h"

namespace quatro {
namespace {

constexpr int kMostRounds = 400;
constexpr int kResignLogOdds = 3;  // One chance in twenty.
constexpr int kResignMoves = 3;
constexpr int64_t kNodesPerMebibyte = 4000;

}  // namespace

std::string Describe(const SelfPlaySettings& settings, const Weights& weights) {
  return absl::StrFormat("seed %d, %d nodes, weights %08x", settings.seed, settings.nodes,
                         Checksum(WriteWeights(weights)));
}

Game Replayed(const Game& game, Variant variant, const HouseRules& house_rules) {
  Game replay = Game::FromFen(variant, game.start_fen(), house_rules).value();
  for (const Move move : game.moves()) replay.Play(move);
  return replay;
}

absl::Status AddPlayers(std::deque<SearcherPlayer>& players, int count, const Weights& weights,
                        int64_t nodes) try {
  const int64_t size = std::clamp<int64_t>(nodes / kNodesPerMebibyte, 1, Searcher::kDefaultHashMiB);
  // One by one, since each starts with a table of the default size.
  while (count-- > 0) {
    Searcher& searcher = players.emplace_back().searcher();
    searcher.options().weights = WeightBook({weights});
    if (!searcher.ResizeHash(static_cast<int>(size)).ok()) return TooManyThreads();
  }
  return absl::OkStatus();
} catch (const std::bad_alloc&) {
  players.clear();
  return TooManyThreads();
}

GameSetup SelfPlaySetup(const PerSeat<Player*>& players, const Weights& weights, int64_t nodes,
                        bool resigning) {
  GameSetup setup = {.adjudication = {.max_rounds = kMostRounds}};
  for (const Seat seat : kSeats) {
    // A run that is suspended for a while must not lose a game by it.
    setup.seats[seat] = {players[seat], {.nodes = nodes, .timeout = std::chrono::years(1)}};
  }
  if (resigning) {
    const int centipawns = kResignLogOdds * weights.scale * 100 / PawnWorth(weights);
    setup.adjudication.resign = {kResignMoves, centipawns, /*two_sided=*/true};
  }
  return setup;
}

}  // namespace quatro
