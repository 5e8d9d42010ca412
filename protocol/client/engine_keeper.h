#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/client/engine_client.h"
#include "protocol/client/named_engine.h"

namespace quatro {

struct Consultation {
  GoRequest go;
  std::vector<OptionSetting> wishes;  // Each is set only if the engine lists it.
  InfoCallback on_info;
};

struct Advice {
  Move move = Move::None();  // Legal.
  EngineInfo info;
  std::chrono::nanoseconds elapsed{0};
};

// An engine that is started when it is first needed, and again after it has failed.
class EngineKeeper {
 public:
  explicit EngineKeeper(NamedEngine engine) : engine_(std::move(engine)) {}

  const std::string& name() const { return engine_.name; }

  // Makes the next search independent of those before it.
  void Forget() { must_forget_ = true; }

  // Searches a position that has a legal move. An engine that dies gets a second try. An error's
  // message starts with the engine's name.
  absl::StatusOr<Advice> Consult(const Game& game, const Consultation& consultation,
                                 const std::stop_token& stop = {});

  // For a contest, in which starting up is off the clock and there is no second try. The errors are
  // as EngineClient's, with kInvalidArgument for a move that is not legal.
  absl::Status NewGame(Variant variant);
  absl::StatusOr<Advice> Search(const Game& game, const Consultation& consultation,
                                Deadline deadline, const std::stop_token& stop);
  // Ends it without waiting.
  void Dismiss();

 private:
  absl::Status Start(Variant variant);
  absl::Status Prepare(Variant variant, const std::vector<OptionSetting>& wishes);
  absl::StatusOr<Advice> ConsultOnce(const Game& game, const Consultation& consultation,
                                     const std::stop_token& stop);

  NamedEngine engine_;
  std::unique_ptr<EngineClient> client_;
  std::map<std::string, std::string> granted_;  // The wishes that `client_` has been sent.
  bool must_forget_ = false;
};

}  // namespace quatro
