#include "play/review/engine_keeper.h"

#include <sys/resource.h>
#include <unistd.h>

#include <filesystem>
#include <iomanip>
#include <sstream>

#include "engine/refusal.h"
#include "engine/text.h"

namespace quatro {
namespace {

// False if the word is not a setting, and so names the program.
bool ReadEngineSetting(const std::string& word, NamedEngine& engine) {
  constexpr std::string_view kOption = "option.";
  const size_t equals = word.find('=');
  if (equals == std::string::npos) return false;
  const std::string key = word.substr(0, equals);
  const std::string value = word.substr(equals + 1);
  if (key == "name") {
    engine.name = value;
  } else if (key == "dialect" && (value == "titan" || value == "uci")) {
    engine.config.dialect = value == "titan" ? Dialect::kTitan : Dialect::kUci;
  } else if (key.starts_with(kOption)) {
    engine.config.options.push_back({key.substr(kOption.size()), value});
  } else {
    return false;
  }
  return true;
}

CommandLine ReadEngineWords(std::string_view text, NamedEngine& engine) {
  CommandLine command;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> std::quoted(word);) {
    if (!command.program.empty()) {
      command.args.push_back(word);
    } else if (!ReadEngineSetting(word, engine)) {
      command.program = word;
    }
  }
  return command;
}

// By its group, which reaches every thread, and an engine that a script has started.
void LowerPriority(const ChildProcess& process) {
  constexpr int kLowest = 19;
  if (const pid_t group = getpgid(process.pid()); group > 0) setpriority(PRIO_PGRP, group, kLowest);
}

}  // namespace

absl::StatusOr<NamedEngine> ParseEngineCommand(std::string_view text) {
  NamedEngine engine;
  CommandLine& command = engine.config.command;
  // A bare path needs no quotes round its spaces.
  command.program = text;
  if (!FindProgram(command).ok()) command = ReadEngineWords(text, engine);
  if (command.program.empty()) return Refusal("--engine %s names no program", Quoted(text));
  if (const absl::StatusOr<std::string> path = FindProgram(command); !path.ok()) {
    return Refusal("--engine %s: %s", Quoted(text), path.status().message());
  }
  if (engine.name.empty()) engine.name = std::filesystem::path(command.program).filename();
  return engine;
}

absl::StatusOr<NamedEngine> FindOwnEngine() {
  std::error_code unknown;
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", unknown);
  const absl::StatusOr<std::string> path =
      FindProgram({.program = "quatro", .dir = self.parent_path()});
  if (!path.ok()) {
    return absl::NotFoundError(
        "there is no `quatro` beside this program or on the PATH; name an engine with --engine");
  }
  return NamedEngine{"Quatro", {.command = {.program = *path}}};
}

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
