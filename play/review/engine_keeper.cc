#include "play/review/engine_keeper.h"

#include <sys/resource.h>
#include <unistd.h>

#include "base/refusal.h"

namespace quatro {
namespace {

// By its group, which reaches every thread, and an engine that a script has started.
void LowerPriority(const ChildProcess& process) {
  constexpr int kLowest = 19;
  if (const pid_t group = getpgid(process.pid()); group > 0) setpriority(PRIO_PGRP, group, kLowest);
}

}  // namespace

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

absl::Status EngineKeeper::Prepare(Variant variant, const std::vector<OptionSetting>& wishes) {
  if (!client_) {
    absl::StatusOr<std::unique_ptr<EngineClient>> started =
        EngineClient::Start(engine_.config, variant);
    if (!started.ok()) return started.status();
    client_ = *std::move(started);
    granted_.clear();
    if (engine_.in_background) LowerPriority(client_->process());
  }
  for (const OptionSetting& wish : wishes) {
    if (!client_->ListsOption(wish.name) || granted_[wish.name] == wish.value) continue;
    if (absl::Status set = client_->SetOption(wish); !set.ok()) return set;
    granted_[wish.name] = wish.value;
  }
  return std::exchange(must_forget_, false) ? client_->NewGame() : absl::OkStatus();
}

absl::StatusOr<Advice> EngineKeeper::ConsultOnce(const Game& game, const Consultation& consultation,
                                                 const std::stop_token& stop) {
  if (absl::Status ready = Prepare(game.variant(), consultation.wishes); !ready.ok()) return ready;
  const std::optional<Milliseconds> time = consultation.go.limits.move_time;
  const Deadline deadline = time ? DeadlineIn(*time + engine_.config.patience) : kNoDeadline;
  absl::StatusOr<EngineReply> reply =
      client_->Search(game, consultation.go, deadline, consultation.on_info, stop);
  if (!reply.ok()) return reply.status();
  const absl::StatusOr<Move> move = game.ParseMove(reply->best_move);
  if (!move.ok()) return Refusal("chose a bad move: %s", move.status().message());
  return Advice{*move, std::move(reply->info)};
}

}  // namespace quatro
