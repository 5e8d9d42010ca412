#include "tuning/games/opening_book.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <set>

#include "base/os/output_file.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "eval/shares.h"
#include "tuning/files.h"
#include "tuning/games/duels.h"
#include "tuning/random.h"

namespace quatro {
namespace {

constexpr int64_t kTriesForEach = 200;

// Each seat by itself, and not just each team.
bool SeatsAreLevel(const Game& game, const Weights& weights, int margin) {
  const Strengths strengths = Evaluate(game.position(), weights);
  const int mean = std::accumulate(strengths.begin(), strengths.end(), 0) / kSeatCount;
  const int64_t most = int64_t{margin} * PawnWorth(weights) / 100;
  return std::ranges::all_of(strengths, [&](int one) { return std::abs(one - mean) <= most; });
}

// A score among four rivals says as much about how the search takes them to behave as about the
// position. So their tactics are looked for in the same moves played as a game of teams.
bool SearchIsLevel(const Game& opening, const BookSettings& settings, Searcher& searcher) {
  const Variant in_teams = *std::ranges::find_if(kVariants, [&](Variant variant) {
    return HasTeams(variant) && RowOf(variant).family == RowOf(opening.variant()).family;
  });
  const Game game = Replayed(opening, in_teams, opening.house_rules());
  searcher.Clear();
  const auto is_within = [&](int64_t nodes, int margin) {
    const Line line = searcher.Search(game, {.nodes = nodes}, Signals()).line;
    return !line.mate && std::abs(line.centipawns) <= margin;
  };
  // A glance is enough to reject most.
  return is_within(1 + settings.play.nodes / 8, 2 * settings.margin) &&
         is_within(settings.play.nodes, settings.margin);
}

// Four brawlers play a quick game, until the armies have met.
std::optional<Game> Brawl(Game game, Searcher& searcher) {
  constexpr int kCaptures = 38;
  constexpr int64_t kNodesOfABrawler = 150;
  const int most_pieces = game.position().pieces().size() - kCaptures;
  searcher.Clear();
  searcher.options().aggression = kMaxAggression;
  while (game.position().pieces().size() > most_pieces || !game.position().in_check().empty()) {
    game.Play(searcher.Search(game, {.nodes = kNodesOfABrawler}, Signals()).best);
    if (game.Status().state != GameState::kPlaying || !game.eliminations().empty()) return {};
  }
  return game.WithoutHistory();
}

bool NobodyIsLost(const Game& game, int64_t nodes, Searcher& searcher) {
  constexpr int kLeastThousandths = 150;
  const Line line = searcher.Search(game, {.nodes = nodes, .is_analysis = true}, Signals()).line;
  for (const Seat seat : game.position().alive()) {
    if (line.shares[seat] < kLeastThousandths) return false;
  }
  return true;
}

std::string MovesLine(const Game& game) {
  std::string line;
  for (const Move move : game.moves()) line.append(line.empty() ? "" : " ").append(move.ToString());
  return line + '\n';
}

// Records and lists of positions can serve as books too, but `book` does not write them.
bool IsBookOfLines(std::string_view head) {
  const std::vector<std::string_view> words = SplitWords(head.substr(0, head.find('\n')));
  return !words.empty() && std::ranges::any_of(kVariants, [&](Variant variant) {
    Game game(variant);
    return std::ranges::all_of(words, [&](std::string_view word) {
      const absl::StatusOr<Move> move = game.ParseMove(word);
      if (move.ok()) game.Play(*move);
      return move.ok() && move->ToString() == word;
    });
  });
}

}  // namespace

absl::Status MakeBook(const BookSettings& settings, const Console& console) {
  RETURN_IF_ERROR(CheckOutput(settings.path, {"a book of openings", IsBookOfLines}));
  const SelfPlaySettings& play = settings.play;
  ASSIGN_OR_RETURN(const Weights weights, LoadWeights(play.weights_path, play.variant));
  std::deque<SearcherPlayer> players;
  RETURN_IF_ERROR(AddPlayers(players, play.threads, weights, play.nodes));

  const auto judge = [&](int64_t number, int thread) -> std::optional<Game> {
    Game game = RandomOpening(play.variant, play.seed, number, settings.plies, play.house_rules);
    Searcher& searcher = players[thread].searcher();
    if (settings.sharp) {
      std::optional<Game> middlegame = Brawl(game, searcher);
      std::mt19937_64 random = RandomStream(play.seed, number);
      if (middlegame && settings.duels) middlegame = RandomDuel(*middlegame, random);
      if (!middlegame || !NobodyIsLost(*middlegame, play.nodes, searcher)) return {};
      return middlegame;
    }
    if (!HasTeams(play.variant) && !SeatsAreLevel(game, weights, settings.margin)) return {};
    if (!SearchIsLevel(game, settings, searcher)) return {};
    return game;
  };
  std::string text;
  std::set<uint64_t> positions;
  int64_t tries = 0;
  Progress progress(console, "openings", settings.openings);
  const auto keep = [&](const std::optional<Game>& game) {
    ++tries;
    if (game && positions.insert(game->position().key()).second) {
      text += settings.sharp ? game->Fen() + '\n' : MovesLine(*game);
    }
    progress.Update(std::ssize(positions));
    return std::ssize(positions) < settings.openings ? absl::OkStatus() : absl::CancelledError();
  };
  absl::Status status = PlayInOrder<std::optional<Game>>(0, kTriesForEach * settings.openings,
                                                         play.threads, judge, keep);
  if (status.ok()) {
    return Refusal("only %d of %d tries were level and new: raise --margin or --plies",
                   positions.size(), tries);
  }
  if (!absl::IsCancelled(status)) return status;
  RETURN_IF_ERROR(ReplaceFile(settings.path, text));
  console.out << absl::StrFormat("%s: %d openings, of %d tried.\n", settings.path, positions.size(),
                                 tries);
  return absl::OkStatus();
}

}  // namespace quatro
