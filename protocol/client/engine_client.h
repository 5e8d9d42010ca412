#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "base/os/child_process.h"
#include "engine/game.h"
#include "protocol/client/commands.h"
#include "protocol/client/reply_reader.h"

namespace quatro {

struct OptionSetting {
  std::string name;
  std::string value;  // Empty for a button.
};

struct EngineConfig {
  CommandLine command;
  Dialect dialect = Dialect::kUci;  // Titan engines get no `UCI_Variant` and no `movestogo`.
  std::vector<OptionSetting> options;
  // How long it may take over `uci`, `isready` and `stop`.
  Milliseconds patience = std::chrono::seconds(10);
  // Sees every line, sent or received, on the thread that handles it.
  std::function<void(bool sent, std::string_view line)> transcript;
  // Those that it starts with, so that no search has to wait for them.
  HouseRules house_rules;
};

// Drives an engine in a process of its own. It need list no options and print no `info`.
//
//   auto engine = EngineClient::Start({.command = {.program = "quatro"}}, game.variant());
//   absl::StatusOr<EngineReply> reply = (*engine)->Search(game, {.limits = {.depth = 6}});
//
// An error's message reads on from the engine's name: "exited with status 1". Its code is
// kDeadlineExceeded if the engine did not answer and kUnavailable if it has gone; after either,
// start another. It is kInvalidArgument if the engine refused what it was sent.
//
// Use it from one thread at a time. Another thread ends a search through its stop token.
class EngineClient {
 public:
  // Shakes hands, and sets the variant, the house rules and the options.
  static absl::StatusOr<std::unique_ptr<EngineClient>> Start(EngineConfig config, Variant variant);

  EngineClient(const EngineClient&) = delete;
  EngineClient& operator=(const EngineClient&) = delete;
  // Sends `quit`, and kills an engine that does not take the hint.
  ~EngineClient();

  // From `id name`; may be empty.
  const std::string& name() const { return identity_.name; }
  bool ListsOption(std::string_view name) const;

  // Each waits until the engine is ready again. An option is sent whether it is listed or not.
  absl::Status SetOption(const OptionSetting& option);
  absl::Status SetVariant(Variant variant);
  // Refuses any but the defaults if the engine does not list `HouseRules`: it would play on by its
  // own rules.
  absl::Status SetHouseRules(const HouseRules& rules);
  absl::Status NewGame();

  // Sends the position and `go`, and waits for `bestmove`. Sets the game's rules first if they
  // differ. `on_info` sees every `info` line, on this thread. A stop requested at any time, even
  // before the call, is sent as `stop`, and the reply is then returned as usual.
  absl::StatusOr<EngineReply> Search(const Game& game, const GoRequest& request,
                                     Deadline deadline = kNoDeadline,
                                     const InfoCallback& on_info = {},
                                     const std::stop_token& stop = {});

  // Sends any command, and gives the lines that come before the answer to an `isready` after it.
  absl::StatusOr<std::vector<std::string>> Ask(std::string_view command);

  // For the rest of the protocol. Send() and Kill() may be called from any thread.
  void Send(std::string_view line);
  absl::StatusOr<std::string> ReadLine(Deadline deadline);
  void Kill() const { process_->Kill(); }
  ChildProcess& process() { return *process_; }

 private:
  EngineClient(EngineConfig config, std::unique_ptr<ChildProcess> process);

  absl::Status ShakeHands();
  absl::StatusOr<std::vector<std::string>> ReadUntil(std::string_view answer);
  absl::Status Order(std::string_view command);
  absl::StatusOr<EngineReply> ReadReply(const Game& game, Deadline deadline,
                                        const InfoCallback& on_info, const std::stop_token& stop);
  absl::StatusOr<std::string> ReadSearchLine(Deadline& deadline, const std::stop_token& stop);

  EngineConfig config_;
  std::unique_ptr<ChildProcess> process_;
  PositionWriter position_;
  Variant variant_ = Variant::kQuatrochess;
  HouseRules house_rules_;
  EngineIdentity identity_;
};

}  // namespace quatro
