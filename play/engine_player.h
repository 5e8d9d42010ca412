#pragma once

#include <memory>
#include <utility>

#include "play/player.h"
#include "protocol/client/engine_client.h"

namespace quatro {

// An engine in a process of its own, which NewGame() starts, and starts again after a failure.
class EnginePlayer final : public Player {
 public:
  explicit EnginePlayer(EngineConfig config) : config_(std::move(config)) {}

  absl::Status NewGame(Variant variant) override;
  absl::StatusOr<Choice> ChooseMove(const Game& game, const GoRequest& request, Deadline deadline,
                                    const std::stop_token& stop) override;
  void Dismiss() override;

 private:
  EngineConfig config_;
  std::unique_ptr<EngineClient> engine_;
};

}  // namespace quatro
