#include "tuning/spsa/spsa.h"

#include <algorithm>
#include <array>

#include "base/decode.h"
#include "base/os/append_file.h"
#include "base/os/output_file.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "play/openings.h"
#include "play/stats/elo_model.h"
#include "tuning/files.h"
#include "tuning/random.h"
#include "tuning/spsa/spsa_recipe.h"

namespace quatro {
namespace {

absl::StatusOr<SpsaState> OpenState(const SpsaSettings& settings, const Weights& weights,
                                    const Console& console) {
  const std::string recipe = SpsaRecipe(settings, weights);
  if (!HoldsState(settings.path)) return SpsaState(recipe);
  ASSIGN_OR_RETURN(const std::string text, ReadTextFile(settings.path));
  absl::StatusOr<SpsaState> state = SpsaState::Read(text);
  if (!state.ok()) return Refusal("%s: %s", settings.path, state.status().message());
  if (!IsSameSpsaRun(state->recipe(), recipe)) {
    return Refusal("%s is of another run (%s) than this (%s): name a new file", settings.path,
                   state->recipe(), recipe);
  }
  if (WeightsOfRecipe(state->recipe()) != WeightsOfRecipe(recipe)) {
    console.out << absl::StrFormat(
        "The weights have changed: %s has %d rounds with weights %s, and goes on with %s.\n",
        settings.path, state->rounds_played(), WeightsOfRecipe(state->recipe()),
        WeightsOfRecipe(recipe));
  }
  for (const std::string& sentence : state->adjustments()) console.out << sentence << '\n';
  state->set_recipe(recipe);
  return state;
}

struct PlayedRound {
  Trial trial;
  double lead = 0;
};

// `pair` are two players. Each has each seat equally often.
absl::StatusOr<PlayedRound> PlayRound(const SpsaSettings& settings, const Weights& weights,
                                      const SpsaState& state, int64_t round,
                                      const std::array<SearcherPlayer*, 2>& pair) {
  const SelfPlaySettings& play = settings.play;
  std::mt19937_64 random = RandomStream(play.seed, round);
  const Trial trial = state.Propose(settings.schedule, round, random);
  pair[0]->searcher().options().tunables = trial.plus;
  pair[1]->searcher().options().tunables = trial.minus;
  const Game opening =
      RandomOpening(play.variant, play.seed, round, kDefaultOpeningPlies, play.house_rules);
  const std::vector<Seating> seatings = RoundSeatings(play.variant, TournamentKind::kRoundRobin, 2);
  Points points(2);
  for (const Seating& seating : seatings) {
    PerSeat<Player*> players;
    for (const Seat seat : kSeats) players[seat] = pair[seating[seat]];
    ASSIGN_OR_RETURN(
        const PlayedGame played,
        PlayGame(opening, SelfPlaySetup(players, weights, play.nodes, /*resigning=*/true)));
    AddGame(points, seating, played.result);
  }
  return PlayedRound{trial, (points[0] - points[1]) * 2 / static_cast<double>(seatings.size())};
}

absl::Status PlayBatches(const SpsaSettings& settings, const Weights& weights, SpsaState& state,
                         const Console& console) {
  const int threads = std::min(settings.play.threads, settings.batch);
  std::deque<SearcherPlayer> players;
  RETURN_IF_ERROR(AddPlayers(players, 2 * threads, weights, settings.play.nodes));
  if (!HoldsState(settings.path)) RETURN_IF_ERROR(ReplaceFile(settings.path, state.Write()));
  Progress progress(console, "rounds", settings.schedule.rounds, state.rounds_played());
  while (state.rounds_played() < settings.schedule.rounds) {
    const SpsaState before = state;
    const int64_t first = state.rounds_played();
    RETURN_IF_ERROR(PlayInOrder<PlayedRound>(
        first, std::min(first + settings.batch, settings.schedule.rounds), threads,
        [&](int64_t round, int thread) {
          return PlayRound(settings, weights, before, round,
                           {&players[2 * thread], &players[2 * thread + 1]});
        },
        [&](const PlayedRound& round) {
          state.Learn(round.trial, round.lead);
          progress.Update(state.rounds_played());
          return absl::OkStatus();
        }));
    RETURN_IF_ERROR(ReplaceFile(settings.path, state.Write()));
  }
  return absl::OkStatus();
}

std::string ChangesTable(const SpsaSchedule& schedule, const SpsaState& state) {
  const SpsaState built_in("");
  std::string text =
      absl::StrFormat("%-32s %9s %9s %9s\n", "parameter", "built in", "tuned", "steps");
  for (size_t i = 0; i < kTunables.size(); ++i) {
    if (schedule.held[i]) continue;
    const double before = built_in.values()[i];
    const double after = state.values()[i];
    absl::StrAppendFormat(&text, "%-32s %9.0f %9.0f %+9.2f\n", kTunables[i].name, before, after,
                          (after - before) / kTunables[i].step);
  }
  return text;
}

}  // namespace

absl::Status RunSpsa(const SpsaSettings& settings, const Console& console) {
  ASSIGN_OR_RETURN(const auto weights,
                   LoadWeights(settings.play.weights_path, settings.play.variant));
  ASSIGN_OR_RETURN(const AppendFile lock, LockState(settings.path));
  ASSIGN_OR_RETURN(SpsaState state, OpenState(settings, weights, console));
  const auto is_state = [](std::string_view head) {
    return Trim(head).starts_with("quatro-spsa ");
  };
  RETURN_IF_ERROR(CheckOutput(settings.path, {"an SPSA state", is_state}));
  RETURN_IF_ERROR(PlayBatches(settings, weights, state, console));
  console.out << ChangesTable(settings.schedule, state);
  return absl::OkStatus();
}

}  // namespace quatro
