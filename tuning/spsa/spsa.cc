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

namespace quatro {
namespace {

std::string SpsaRecipe(const SpsaSettings& settings, const Weights& weights) {
  const SpsaSchedule& schedule = settings.schedule;
  std::string recipe =
      absl::StrFormat("%s, %s, rate %g, batch %d", VariantName(weights.variant),
                      Describe(settings.play, weights), schedule.rate, settings.batch);
  if (const HouseRules& rules = settings.play.house_rules; !rules.are_default()) {
    recipe += ", house rules " + rules.ToString();
  }
  if (schedule.held.none()) return recipe;
  recipe += ", only";
  for (size_t i = 0; i < kTunables.size(); ++i) {
    if (!schedule.held[i]) absl::StrAppendFormat(&recipe, " %s", kTunables[i].name);
  }
  return recipe;
}

absl::StatusOr<SpsaState> OpenState(const SpsaSettings& settings, const Weights& weights) {
  const std::string recipe = SpsaRecipe(settings, weights);
  if (!HoldsState(settings.path)) return SpsaState(recipe);
  ASSIGN_OR_RETURN(const std::string text, ReadTextFile(settings.path));
  absl::StatusOr<SpsaState> state = SpsaState::Read(text);
  if (!state.ok()) return Refusal("%s: %s", settings.path, state.status().message());
  if (state->recipe() == recipe) return state;
  return Refusal("%s is of another run (%s) than this (%s): name a new file", settings.path,
                 state->recipe(), recipe);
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
  absl::Status status = AddPlayers(players, 2 * threads, weights, settings.play.nodes);
  if (status.ok()) status = ReplaceFile(settings.path, state.Write());
  Progress progress(console, "rounds", settings.schedule.rounds, state.rounds_played());
  while (status.ok() && state.rounds_played() < settings.schedule.rounds) {
    const SpsaState before = state;
    const int64_t first = state.rounds_played();
    status = PlayInOrder<PlayedRound>(
        first, std::min(first + settings.batch, settings.schedule.rounds), threads,
        [&](int64_t round, int thread) {
          return PlayRound(settings, weights, before, round,
                           {&players[2 * thread], &players[2 * thread + 1]});
        },
        [&](const PlayedRound& round) {
          state.Learn(round.trial, round.lead);
          progress.Update(state.rounds_played());
          return absl::OkStatus();
        });
    if (status.ok()) status = ReplaceFile(settings.path, state.Write());
  }
  return status;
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
  ASSIGN_OR_RETURN(SpsaState state, OpenState(settings, weights));
  const auto is_state = [](std::string_view head) {
    return Trim(head).starts_with("quatro-spsa ");
  };
  RETURN_IF_ERROR(CheckOutput(settings.path, {"an SPSA state", is_state}));
  RETURN_IF_ERROR(PlayBatches(settings, weights, state, console));
  console.out << ChangesTable(settings.schedule, state);
  return absl::OkStatus();
}

}  // namespace quatro
