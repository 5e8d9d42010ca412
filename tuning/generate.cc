#include "tuning/generate.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/position.h"
#include "engine/refusal.h"
#include "play/match/append_file.h"
#include "tuning/estimate.h"
#include "tuning/files.h"
#include "tuning/game_file.h"
#include "tuning/random.h"

namespace quatro {
namespace {

// They change from game to game, so that the first move favours neither kind.
SeatSet SwappedSeats(int64_t number) { return SeatSet(5U << number % 2); }

std::string Recipe(const GenerateSettings& settings, const Weights& weights) {
  const std::optional<Swap>& swap = settings.swap;
  return absl::StrFormat("%s, play-out %g, ", Describe(settings.play, weights), settings.play_out) +
         (swap ? absl::StrFormat("swap %s:%s", KindName(swap->from), KindName(swap->to))
               : absl::StrFormat("odds %g", settings.odds));
}

// What a file's games come to.
struct Summary {
  void Add(const StoredGame& game) {
    int swapped = 0;
    for (const Seat seat : SwappedSeats(games)) swapped += game.result[seat];
    swapped_score.Add(swapped / 1000.0);
    const Thousandths& result = game.result;
    const bool two_sides_scored = result[0] + result[2] > 0 && result[1] + result[3] > 0;
    const bool shared = *std::max_element(result.begin(), result.end()) < 1000;
    if (teams ? two_sides_scored : shared) ++draws;
    plies += std::ssize(game.plies);
    ++games;
  }

  bool teams = false;
  int64_t games = 0;
  int64_t plies = 0;
  int64_t draws = 0;
  MeanOverGames swapped_score;
};

// Leaves the file with its head and its whole games, and adds those to the summary.
absl::Status Resume(AppendFile& file, Variant variant, const std::string& recipe,
                    Summary& summary) {
  absl::StatusOr<GameFileReader> reader = absl::OutOfRangeError("the file is empty");
  if (file.Size() > 0) reader = GameFileReader::Open(file.path());
  if (absl::IsOutOfRange(reader.status())) {
    const absl::Status emptied = file.Truncate(0);
    return emptied.ok() ? file.Append(EncodeHead(variant, recipe)) : emptied;
  }
  if (!reader.ok()) return reader.status();
  if (reader->variant() != variant || reader->recipe() != recipe) {
    return Refusal("%s holds other games (%s, %s) than these (%s, %s): name a new file",
                   file.path(), VariantName(reader->variant()), reader->recipe(),
                   VariantName(variant), recipe);
  }
  while (true) {
    const absl::StatusOr<std::optional<StoredGame>> game = reader->Next();
    if (absl::IsOutOfRange(game.status())) return file.Truncate(reader->offset());
    if (!game.ok() || !*game) return game.status();
    summary.Add(**game);
  }
}

Game ChooseOpening(const GenerateSettings& settings, int64_t number, std::mt19937_64& random) {
  const Variant variant = settings.play.variant;
  if (settings.swap) return SwappedOpening(variant, *settings.swap, SwappedSeats(number), random);
  return RandomFraction(random) < settings.odds ? RandomOddsOpening(variant, random)
                                                : LevelOpening(variant, random);
}

absl::StatusOr<StoredGame> PlayOne(const GenerateSettings& settings, const Weights& weights,
                                   int64_t number, Player* player) {
  std::mt19937_64 random = RandomStream(settings.play.seed, number);
  const Game opening = ChooseOpening(settings, number, random);
  GameSetup setup = SelfPlaySetup({player, player, player, player}, weights, settings.play.nodes,
                                  RandomFraction(random) >= settings.play_out);
  StoredGame stored = {.start_fen = opening.start_fen()};
  setup.on_move = [&](const Game& /*game*/, const Choice& choice) {
    stored.plies.push_back({choice.move, choice.shares.value()});
  };
  const absl::StatusOr<PlayedGame> played = PlayGame(opening, setup);
  if (!played.ok()) return played.status();
  if (!played->forfeits.empty()) {
    return absl::InternalError(
        absl::StrFormat("game %d: the search failed: %s", number + 1, played->forfeits[0].detail));
  }
  const PerSeat<double>& scores = played->result.scores;
  const double total = std::accumulate(scores.begin(), scores.end(), 0.0);
  for (const Seat seat : kSeats) stored.result[seat] = std::lround(1000 * scores[seat] / total);
  return stored;
}

// The score is turned into a difference in strength by the model that the evaluation uses.
std::string DescribeSwap(Swap swap, const Weights& weights, const Estimate& score) {
  std::string text =
      absl::StrFormat("The seats with a %s for each %s scored %.3f +- %.3f", KindName(swap.to),
                      KindName(swap.from), score.value, score.error);
  if (score.value <= 0 || score.value >= 1) return text + ".\n";
  const Game start(weights.variant);
  int men = 0;
  start.position().friends(0).ForEach(
      [&](Square square) { men += start.PieceAt(square).kind() == swap.from ? 1 : 0; });
  const double unit = static_cast<double>(weights.scale) / men;
  return text + absl::StrFormat(": %+.0f +- %.0f for each man, at scale %d.\n",
                                unit * std::log(score.value / (1 - score.value)),
                                unit * score.error / (score.value * (1 - score.value)),
                                weights.scale);
}

absl::Status PlayTheRest(const GenerateSettings& settings, const Weights& weights, AppendFile& file,
                         Summary& summary, const Console& console) {
  std::vector<SearcherPlayer> players(settings.play.threads);
  if (absl::Status ready = Equip(players, weights, settings.play.nodes); !ready.ok()) return ready;
  Progress progress(console, "Games", settings.games, summary.games);
  return PlayInOrder<StoredGame>(
      summary.games, settings.games, settings.play.threads,
      [&](int64_t number, int thread) {
        return PlayOne(settings, weights, number, &players[thread]);
      },
      [&](const StoredGame& game) {
        summary.Add(game);
        progress.Update(summary.games);
        return file.Append(EncodeGame(game));
      });
}

}  // namespace

absl::Status Generate(const GenerateSettings& settings, const Console& console) {
  const Variant variant = settings.play.variant;
  const absl::StatusOr<Weights> weights = LoadWeights(settings.play.weights_path, variant);
  if (!weights.ok()) return weights.status();
  absl::StatusOr<AppendFile> file = AppendFile::Open(settings.path);
  if (!file.ok()) return file.status();

  Summary summary = {.teams = HasTeams(variant)};
  // Closing any other handle on the file, as Resume() does, gives the lock up.
  const auto lock = [&] {
    return file->Lock().ok() ? absl::OkStatus()
                             : Refusal("%s is in use by another run", settings.path);
  };
  absl::Status status = lock();
  if (status.ok()) status = Resume(*file, variant, Recipe(settings, *weights), summary);
  if (status.ok()) status = lock();
  if (status.ok()) status = PlayTheRest(settings, *weights, *file, summary, console);
  if (!status.ok()) return status;

  console.out << absl::StrFormat("%s: %d games of %s, %d plies, %.1f%% drawn, %d bytes.\n",
                                 settings.path, summary.games, VariantName(variant), summary.plies,
                                 100.0 * summary.draws / summary.games, file->Size());
  if (settings.swap) {
    console.out << DescribeSwap(*settings.swap, *weights, summary.swapped_score.Get());
  }
  return absl::OkStatus();
}

}  // namespace quatro
