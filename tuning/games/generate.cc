#include "tuning/games/generate.h"

#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "tuning/files.h"
#include "tuning/games/duels.h"
#include "tuning/games/game_store.h"
#include "tuning/games/game_summary.h"
#include "tuning/games/search_fingerprint.h"
#include "tuning/games/starts.h"
#include "tuning/random.h"

namespace quatro {
namespace {

// The settings, and the files that they name.
struct GenerateRun {
  const GenerateSettings& settings;
  Weights weights;
  std::optional<Starts> starts;
  std::optional<Weights> rival;
};

// A duel's weights are trained on discounted targets, and their own scale undoes the discount for
// the reader. The next round's targets must keep it, or the distance to a win would be forgotten.
Weights AsTrained(const Weights& weights) {
  if (weights.duel == nullptr) return weights;
  Weights duel = *weights.duel;
  duel.scale = weights.scale;
  return weights.WithDuel(duel);
}

std::string Recipe(const GenerateRun& run) {
  const auto& [settings, weights, starts, rival] = run;
  const std::string play = absl::StrFormat(
      "%s%s%s, play-out %g, ", Describe(settings.play, weights), settings.table.Describe(),
      rival ? absl::StrFormat(", rival %08x", Checksum(WriteWeights(*rival))) : "",
      settings.play_out);
  if (starts) {
    return absl::StrFormat("%s%s, %d random plies%s", play, starts->Describe(),
                           settings.random_plies, settings.duels ? ", duels" : "");
  }
  const std::optional<Swap>& swap = settings.swap;
  return play +
         (swap ? absl::StrFormat("swap %s:%s", KindName(swap->from), KindName(swap->to))
               : absl::StrFormat("odds %g", settings.odds)) +
         (settings.endings > 0 ? absl::StrFormat(", endings %g", settings.endings) : "");
}

Game ChooseOpening(const GenerateRun& run, int64_t number, std::mt19937_64& random) {
  const GenerateSettings& settings = run.settings;
  const Variant variant = settings.play.variant;
  if (run.starts) {
    const Game start = run.starts->ForGame(number, settings.random_plies, random);
    return settings.duels ? RandomDuel(start, random) : start;
  }
  if (settings.swap) return SwappedOpening(variant, *settings.swap, SwappedSeats(number), random);
  if (settings.endings > 0 && RandomFraction(random) < settings.endings)
    return RandomOddsEnding(variant, random);
  return RandomFraction(random) < settings.odds ? RandomOddsOpening(variant, random)
                                                : LevelOpening(variant, random);
}

absl::StatusOr<StoredGame> PlayOne(const GenerateRun& run, int64_t number, Searcher& searcher,
                                   Searcher* rival) {
  const GenerateSettings& settings = run.settings;
  std::mt19937_64 random = RandomStream(settings.play.seed, number);
  const Game opening = Replayed(ChooseOpening(run, number, random), settings.play.variant,
                                settings.play.house_rules);
  const bool resigning = RandomFraction(random) >= settings.play_out;
  Table table(settings.table, searcher, rival, random);
  GameSetup setup =
      SelfPlaySetup({&table, &table, &table, &table}, run.weights, settings.play.nodes, resigning);
  setup.seed = random();
  ASSIGN_OR_RETURN(const PlayedGame played, PlayGame(opening, setup));
  if (!played.forfeits.empty()) {
    return absl::InternalError(
        absl::StrFormat("game %d: the search failed: %s", number + 1, played.forfeits[0].detail));
  }
  return table.Stored(played);
}

absl::Status PlayTheRest(const GenerateRun& run, std::deque<SearcherPlayer>& players,
                         GameStore& store, GameSummary& summary, const Console& console) {
  const GenerateSettings& settings = run.settings;
  const Shard shard = settings.shard.value_or(Shard());
  const int64_t share = shard.ShareOf(settings.games);
  Progress progress(console, "games", share, store.games());
  return PlayInOrder<StoredGame>(
      store.games(), share, settings.play.threads,
      [&](int64_t place, int thread) {
        Searcher* rival = run.rival ? &players[settings.play.threads + thread].searcher() : nullptr;
        return PlayOne(run, shard.GameAt(place), players[thread].searcher(), rival);
      },
      [&](const StoredGame& game) {
        summary.Add(shard.GameAt(store.games()), game);
        absl::Status status = store.Append({&game, 1});
        progress.Update(store.games());
        return status;
      });
}

}  // namespace

absl::Status Generate(const GenerateSettings& settings, const Console& console) {
  const Variant variant = settings.play.variant;
  ASSIGN_OR_RETURN(const Weights weights, LoadWeights(settings.play.weights_path, variant));
  GenerateRun run = {settings, settings.duels ? AsTrained(weights) : weights};
  if (!settings.starts_path.empty()) {
    ASSIGN_OR_RETURN(run.starts, Starts::Load(settings.starts_path, settings.play));
  }

  std::deque<SearcherPlayer> players;
  const int64_t nodes =
      settings.play.nodes * (settings.table.deep > 0 ? settings.table.deep_factor : 1);
  RETURN_IF_ERROR(AddPlayers(players, settings.play.threads, run.weights, nodes));
  if (!settings.rival_path.empty()) {
    ASSIGN_OR_RETURN(run.rival, LoadWeights(settings.rival_path, variant));
    RETURN_IF_ERROR(AddPlayers(players, settings.play.threads, *run.rival, nodes));
  }

  const GameFileHead head = {.variant = variant,
                             .recipe = Recipe(run),
                             .shard = settings.shard,
                             .scale = settings.shard ? weights.scale : 0,
                             .house_rules = settings.play.house_rules,
                             .search = SearchFingerprint(variant, players.front().searcher())};
  GameSummary summary(variant);
  const auto tally = [&](int64_t number, const StoredGame& game) {
    summary.Add(number, game);
    return absl::OkStatus();
  };
  ASSIGN_OR_RETURN(GameStore store, GameStore::Open(settings.path, head, tally));
  if (absl::Status same_search = store.CheckSearch(); same_search.ok()) {
    RETURN_IF_ERROR(store.NoteGoal(settings.games));
    RETURN_IF_ERROR(PlayTheRest(run, players, store, summary, console));
  } else if (store.games() < settings.shard.value_or(Shard()).ShareOf(settings.games)) {
    return same_search;
  } else {
    console.out << settings.path << " is complete, but another search played it.\n";
  }

  console.out << summary.Describe(settings.path, store.bytes());
  // One team may have had the swapped pieces in all of a shard's games.
  if (settings.swap && !settings.shard) {
    console.out << summary.DescribeSwap(*settings.swap, weights.scale);
  }
  return absl::OkStatus();
}

}  // namespace quatro
