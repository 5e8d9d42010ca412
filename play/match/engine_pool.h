#pragma once

#include <list>
#include <memory>
#include <stop_token>
#include <string>

#include "base/stall_watch.h"
#include "play/engine_player.h"
#include "play/match/engine_log.h"
#include "play/match/settings.h"

namespace quatro {

// The engines with which one game is played at a time. Each seat has a process of its own, which is
// kept from one game to the next.
class EnginePool {
 public:
  // The references must outlive it.
  EnginePool(const MatchSettings& settings, EngineLog& log, StallWatch& stalls)
      : settings_(settings), log_(log), stalls_(stalls) {}

  // Fails as PlayGame() does, and with kResourceExhausted if an engine lacked processes.
  absl::StatusOr<PlayedGame> Play(int game_id, const Game& opening, const Seating& seating,
                                  const std::stop_token& stop);

 private:
  struct Process {
    int engine = 0;
    std::string label;  // For the log.
    std::unique_ptr<EnginePlayer> player;
  };

  // Moves an idle process of the engine, or a new one, to the end of `seated`.
  void Take(int engine, std::list<Process>& seated);

  const MatchSettings& settings_;
  EngineLog& log_;
  StallWatch& stalls_;
  std::list<Process> idle_;  // The last to have played come first.
};

}  // namespace quatro
