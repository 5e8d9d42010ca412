#pragma once

#include <utility>

#include "play/player.h"
#include "protocol/client/engine_keeper.h"

namespace quatro {

// An engine in a process of its own, which NewGame() starts, and starts again after a failure.
class EnginePlayer final : public Player {
 public:
  explicit EnginePlayer(EngineConfig config) : engine_({.config = std::move(config)}) {}

  absl::Status NewGame(Variant variant) override { return engine_.NewGame(variant); }
  absl::StatusOr<Choice> ChooseMove(const Game& game, const GoRequest& request, Deadline deadline,
                                    const std::stop_token& stop) override;
  void Dismiss() override { engine_.Dismiss(); }

 private:
  EngineKeeper engine_;
};

}  // namespace quatro
