#include "protocol/client/engine_client.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {

using std::chrono::steady_clock;

EngineClient::EngineClient(EngineConfig config, std::unique_ptr<ChildProcess> process)
    : config_(std::move(config)), process_(std::move(process)), position_(config_.dialect) {}

EngineClient::~EngineClient() {
  Send("quit");
  process_->CloseInput();
  process_->Wait(DeadlineIn(std::min(config_.patience, Milliseconds(500))));
}

absl::StatusOr<std::unique_ptr<EngineClient>> EngineClient::Start(EngineConfig config,
                                                                  Variant variant) {
  ASSIGN_OR_RETURN(std::unique_ptr<ChildProcess> process, ChildProcess::Start(config.command));
  std::unique_ptr<EngineClient> engine(new EngineClient(std::move(config), std::move(process)));
  RETURN_IF_ERROR(engine->ShakeHands());
  RETURN_IF_ERROR(engine->SetVariant(variant));
  RETURN_IF_ERROR(engine->SetHouseRules(engine->config_.house_rules));
  for (const OptionSetting& option : engine->config_.options) {
    RETURN_IF_ERROR(engine->SetOption(option));
  }
  return engine;
}

absl::Status EngineClient::ShakeHands() {
  Send("uci");
  ASSIGN_OR_RETURN(const std::vector<std::string> lines, ReadUntil("uciok"));
  identity_ = ReadIdentity(lines);
  return absl::OkStatus();
}

bool EngineClient::ListsOption(std::string_view name) const {
  return std::ranges::any_of(identity_.option_names, [&](const std::string& listed) {
    return std::ranges::equal(SplitWords(listed), SplitWords(name), EqualsIgnoreCase);
  });
}

absl::Status EngineClient::SetOption(const OptionSetting& option) {
  return Order("setoption name " + option.name + (option.value.empty() ? "" : " value ") +
               option.value);
}

absl::Status EngineClient::SetVariant(Variant variant) {
  if (variant != variant_ && config_.dialect == Dialect::kUci) {
    absl::Status status = SetOption({"UCI_Variant", std::string(VariantName(variant))});
    // An engine that plays only this variant need not know the option.
    const bool excused = absl::IsInvalidArgument(status) && !ListsOption("UCI_Variant");
    if (!status.ok() && !excused) return status;
  }
  variant_ = variant;
  if (!TakesHouseRules(variant)) house_rules_ = {};  // As the engine has cleared them.
  return absl::OkStatus();
}

absl::Status EngineClient::SetHouseRules(const HouseRules& rules) {
  if (rules == house_rules_) return absl::OkStatus();
  if (!ListsOption("HouseRules")) {
    return Refusal("does not list the option HouseRules, so it cannot play with %s",
                   rules.ToString());
  }
  absl::Status status =
      SetOption({"HouseRules", rules.are_default() ? "<empty>" : rules.ToString()});
  if (status.ok()) house_rules_ = rules;
  return status;
}

absl::Status EngineClient::NewGame() { return Order("ucinewgame"); }

absl::Status EngineClient::Order(std::string_view command) {
  ASSIGN_OR_RETURN(const std::vector<std::string> lines, Ask(command));
  const std::optional<std::string> cause = FindComplaint(lines);
  if (!cause) return absl::OkStatus();
  return Refusal("refused `%s`: %s", command, *cause);
}

absl::StatusOr<std::vector<std::string>> EngineClient::Ask(std::string_view command) {
  Send(command);
  Send("isready");
  return ReadUntil("readyok");
}

absl::StatusOr<std::vector<std::string>> EngineClient::ReadUntil(std::string_view answer) {
  // Of a flood only the start is kept.
  constexpr size_t kMostBytes = 4 << 20;
  const Deadline deadline = DeadlineIn(config_.patience);
  std::vector<std::string> lines;
  for (size_t bytes = 0;;) {
    absl::StatusOr<std::string> line = ReadLine(deadline);
    if (absl::IsDeadlineExceeded(line.status())) {
      return absl::DeadlineExceededError(absl::StrFormat(
          "did not say `%s` within %d ms", std::string(answer), config_.patience.count()));
    }
    RETURN_IF_ERROR(line.status());
    if (Trim(*line) == answer) return lines;
    bytes += sizeof(std::string) + line->size();
    if (bytes <= kMostBytes) lines.push_back(*std::move(line));
  }
}

absl::StatusOr<EngineReply> EngineClient::Search(const Game& game, const GoRequest& request,
                                                 Deadline deadline, const InfoCallback& on_info,
                                                 const std::stop_token& stop) {
  RETURN_IF_ERROR(SetVariant(game.variant()));
  RETURN_IF_ERROR(SetHouseRules(game.house_rules()));
  Send(position_.Write(game));
  const steady_clock::time_point start = steady_clock::now();
  Send(GoCommand(game, request, config_.dialect));
  const std::stop_callback on_stop(stop, [this] { Send("stop"); });

  absl::StatusOr<EngineReply> reply = ReadReply(game, deadline, on_info, stop);
  if (reply.ok()) reply->elapsed = steady_clock::now() - start;
  return reply;
}

absl::StatusOr<EngineReply> EngineClient::ReadReply(const Game& game, Deadline deadline,
                                                    const InfoCallback& on_info,
                                                    const std::stop_token& stop) {
  ReplyReader reader(game, config_.dialect, on_info);
  while (true) {
    ASSIGN_OR_RETURN(const std::string line, ReadSearchLine(deadline, stop));
    if (auto reply = reader.Read(line)) return *std::move(reply);
  }
}

// Brings the deadline forward once a stop is requested, so that an engine which ignores `stop`
// cannot hold up an infinite search's caller for ever.
absl::StatusOr<std::string> EngineClient::ReadSearchLine(Deadline& deadline,
                                                         const std::stop_token& stop) {
  while (true) {
    if (stop.stop_requested()) deadline = std::min(deadline, DeadlineIn(config_.patience));
    const Deadline next_look = std::min(deadline, DeadlineIn(Milliseconds(100)));
    absl::StatusOr<std::string> line = ReadLine(next_look);
    if (next_look == deadline || !absl::IsDeadlineExceeded(line.status())) return line;
  }
}

void EngineClient::Send(std::string_view line) {
  if (config_.transcript) config_.transcript(true, line);
  process_->Send(line);
}

absl::StatusOr<std::string> EngineClient::ReadLine(Deadline deadline) {
  absl::StatusOr<std::string> line = process_->ReadLine(deadline);
  if (line.ok() && config_.transcript) config_.transcript(false, *line);
  return line;
}

}  // namespace quatro
