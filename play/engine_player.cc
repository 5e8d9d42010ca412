#include "play/engine_player.h"

namespace quatro {

absl::StatusOr<Choice> EnginePlayer::ChooseMove(const Game& game, const GoRequest& request,
                                                Deadline deadline, const std::stop_token& stop) {
  const absl::StatusOr<Advice> reply = engine_.Search(game, {request}, deadline, stop);
  if (!reply.ok()) return reply.status();
  const EngineInfo& info = reply->info;
  return Choice{.move = reply->move,
                .stats = {.centipawns = info.centipawns, .mate = info.mate, .depth = info.depth},
                .shares = info.shares,
                .elapsed = reply->elapsed};
}

}  // namespace quatro
