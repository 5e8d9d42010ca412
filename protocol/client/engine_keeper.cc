#include "protocol/client/engine_keeper.h"

#include "base/refusal.h"
#include "base/status_macros.h"

namespace quatro {

absl::StatusOr<Advice> EngineKeeper::Consult(const Game& game, const Consultation& consultation,
                                             const std::stop_token& stop) {
  absl::StatusOr<Advice> advice = ConsultOnce(game, consultation, stop);
  if (absl::IsUnavailable(advice.status()) && !stop.stop_requested()) {
    client_.reset();
    advice = ConsultOnce(game, consultation, stop);
  }
  if (advice.ok()) return advice;
  client_.reset();
  return absl::Status(advice.status().code(),
                      absl::StrFormat("%s %s", name(), advice.status().message()));
}

absl::Status EngineKeeper::NewGame(Variant variant) {
  // An engine that has died since its last move has lost no game by it.
  if (client_ && client_->SetVariant(variant).ok() && client_->NewGame().ok()) {
    return absl::OkStatus();
  }
  Dismiss();
  const absl::Status started = Start(variant);
  return started.ok() ? client_->NewGame() : started;
}

absl::StatusOr<Advice> EngineKeeper::Search(const Game& game, const Consultation& consultation,
                                            Deadline deadline, const std::stop_token& stop) {
  if (!client_) return absl::UnavailableError("is not running");
  ASSIGN_OR_RETURN(EngineReply reply,
                   client_->Search(game, consultation.go, deadline, consultation.on_info, stop));
  const absl::StatusOr<Move> move = game.ParseMove(reply.best_move);
  if (!move.ok()) return Refusal("chose a bad move: %s", move.status().message());
  return Advice{*move, std::move(reply.info), reply.elapsed};
}

void EngineKeeper::Dismiss() {
  if (client_) client_->Kill();
  client_.reset();
}

absl::Status EngineKeeper::Start(Variant variant) {
  if (client_) return absl::OkStatus();
  ASSIGN_OR_RETURN(client_, EngineClient::Start(engine_.config, variant));
  granted_.clear();
  if (engine_.in_background) client_->process().LowerPriority();
  return absl::OkStatus();
}

absl::Status EngineKeeper::Prepare(Variant variant, const std::vector<OptionSetting>& wishes) {
  RETURN_IF_ERROR(Start(variant));
  for (const OptionSetting& wish : wishes) {
    if (!client_->ListsOption(wish.name) || granted_[wish.name] == wish.value) continue;
    RETURN_IF_ERROR(client_->SetOption(wish));
    granted_[wish.name] = wish.value;
  }
  return std::exchange(must_forget_, false) ? client_->NewGame() : absl::OkStatus();
}

absl::StatusOr<Advice> EngineKeeper::ConsultOnce(const Game& game, const Consultation& consultation,
                                                 const std::stop_token& stop) {
  RETURN_IF_ERROR(Prepare(game.variant(), consultation.wishes));
  const std::optional<Milliseconds> time = consultation.go.limits.move_time;
  const Deadline deadline = time ? DeadlineIn(*time + engine_.config.patience) : kNoDeadline;
  return Search(game, consultation, deadline, stop);
}

}  // namespace quatro
