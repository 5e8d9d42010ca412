#include "play/engine_player.h"

#include "base/status_macros.h"

namespace quatro {

absl::StatusOr<Choice> EnginePlayer::ChooseMove(const Game& game, const GoRequest& request,
                                                Deadline deadline, const std::stop_token& stop) {
  ASSIGN_OR_RETURN(const Advice reply, engine_.Search(game, {request}, deadline, stop));
  const EngineInfo& info = reply.info;
  return Choice{.move = reply.move,
                .stats = {.centipawns = info.centipawns, .mate = info.mate, .depth = info.depth},
                .elapsed = reply.elapsed};
}

}  // namespace quatro
