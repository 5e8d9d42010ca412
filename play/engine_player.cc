#include "play/engine_player.h"

namespace quatro {

absl::Status EnginePlayer::NewGame(Variant variant) {
  // An engine that has died since its last move has lost no game by it.
  if (engine_ && engine_->SetVariant(variant).ok() && engine_->NewGame().ok()) {
    return absl::OkStatus();
  }
  Dismiss();
  absl::StatusOr<std::unique_ptr<EngineClient>> engine = EngineClient::Start(config_, variant);
  if (!engine.ok()) return engine.status();
  engine_ = *std::move(engine);
  return engine_->NewGame();
}

absl::StatusOr<Choice> EnginePlayer::ChooseMove(const Game& game, const GoRequest& request,
                                                Deadline deadline, const std::stop_token& stop) {
  if (!engine_) return absl::UnavailableError("is not running");
  const absl::StatusOr<EngineReply> reply = engine_->Search(game, request, deadline, {}, stop);
  if (!reply.ok()) return reply.status();
  const absl::StatusOr<Move> move = game.ParseMove(reply->best_move);
  if (!move.ok()) return absl::InvalidArgumentError(move.status().message());
  const EngineInfo& info = reply->info;
  return Choice{.move = *move,
                .stats = {.centipawns = info.centipawns, .mate = info.mate, .depth = info.depth},
                .shares = info.shares,
                .elapsed = reply->elapsed};
}

void EnginePlayer::Dismiss() {
  if (engine_) engine_->Kill();
  engine_.reset();
}

}  // namespace quatro
