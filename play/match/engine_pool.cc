#include "play/match/engine_pool.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/text.h"
#include "engine/zobrist.h"
#include "play/match/blame.h"

namespace quatro {

absl::StatusOr<PlayedGame> EnginePool::Play(int game_id, const Game& opening,
                                            const Seating& seating, const std::stop_token& stop) {
  // Enough that two engines never need a new process, whatever the seating.
  constexpr size_t kMostProcesses = 6;
  GameSetup setup = {.adjudication = settings_.adjudication,
                     .seed = Scramble(settings_.seed) + game_id};
  setup.time_stalled = [this] { return stalls_.Total(); };
  setup.check_forfeit = [&](const Forfeit& forfeit) {
    const Entrant& entrant = settings_.entrants[seating[forfeit.seat]];
    if (!CrashedForWantOfProcesses(forfeit, entrant.config)) return absl::OkStatus();
    return absl::ResourceExhaustedError(absl::StrFormat(
        "the system is short of processes, and %s %s", Quoted(entrant.name), forfeit.detail));
  };
  std::list<Process> seated;
  for (const Seat seat : kSeats) {
    const Entrant& entrant = settings_.entrants[seating[seat]];
    Take(seating[seat], seated);
    seated.back().label = absl::StrFormat("game %d %c %s", game_id,
                                          SeatLetter(settings_.variant, seat), entrant.name);
    setup.seats[seat] = {seated.back().player.get(), entrant.allowance};
  }
  idle_.splice(idle_.begin(), seated);
  while (idle_.size() > kMostProcesses) idle_.pop_back();
  absl::StatusOr<PlayedGame> played = PlayGame(opening, setup, stop);
  idle_.remove_if(
      [this](const Process& process) { return settings_.entrants[process.engine].restarts; });
  return played;
}

void EnginePool::Take(int engine, std::list<Process>& seated) {
  const auto idle = std::find_if(idle_.begin(), idle_.end(),
                                 [&](const Process& process) { return process.engine == engine; });
  if (idle != idle_.end()) {
    seated.splice(seated.end(), idle_, idle);
    return;
  }
  Process& process = seated.emplace_back(Process{engine});
  EngineConfig config = settings_.entrants[engine].config;
  if (log_.is_wanted()) {
    config.transcript = [this, &process](bool sent, std::string_view line) {
      log_.Write(process.label, sent, line);
    };
  }
  process.player = std::make_unique<EnginePlayer>(std::move(config));
}

}  // namespace quatro
