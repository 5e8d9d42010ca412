#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "bench/soak/memory_watch.h"
#include "play/player.h"
#include "protocol/client/engine_client.h"

namespace quatro {

// An engine process that has to last the whole soak. Unlike an EnginePlayer it is never restarted,
// and every line that it prints is checked. A fault is no forfeit, but an error that ends the game,
// with the commands that led to it.
class WatchedEngine final : public Player {
 public:
  explicit WatchedEngine(EngineConfig config);

  // They are sent before the next game.
  void SetOptions(std::vector<OptionSetting> options) { options_ = std::move(options); }

  absl::Status NewGame(Variant variant) override;
  absl::StatusOr<Choice> ChooseMove(const Game& game, const GoRequest& request, Deadline deadline,
                                    const std::stop_token& stop) override;

  void SampleMemory() { memory_.Sample(engine_->process().pid()); }
  // Fails unless it exits with 0, which a sanitiser that has found a leak prevents.
  absl::Status Quit();

  const MemoryWatch& memory() const { return memory_; }
  int64_t lines_checked() const { return lines_checked_; }

 private:
  absl::Status Prepare(Variant variant);
  absl::Status CheckLines(const Game& game, const std::string& best_move);
  absl::Status Fault(const absl::Status& status) const;

  EngineConfig config_;
  std::vector<OptionSetting> options_;
  std::vector<std::string> sent_;   // Since the game began, but only the last search's.
  std::vector<std::string> heard_;  // Since the last `go`.
  int64_t lines_checked_ = 0;
  MemoryWatch memory_;
  std::unique_ptr<EngineClient> engine_;  // Last, since it writes to the others as it ends.
};

}  // namespace quatro
