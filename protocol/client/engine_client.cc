#include "protocol/client/engine_client.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "engine/text.h"

namespace quatro {
namespace {

using std::chrono::steady_clock;

constexpr std::string_view kErrorMark = "error:";

// What follows `prefix`, if the text starts with it.
std::optional<std::string_view> After(std::string_view prefix, std::string_view text) {
  text = Trim(text);
  if (!text.starts_with(prefix)) return std::nullopt;
  return Trim(text.substr(prefix.size()));
}

// An engine of the titan dialect may call the game won while it has yet to take the king.
absl::StatusOr<EngineReply> ClaimedWin(const Game& game, std::string_view claim) {
  for (const Move move : game.LegalMoves()) {
    const Piece victim = game.PieceAt(move.to());
    if (victim && victim.kind() == kKing) return EngineReply{move.ToString()};
  }
  return absl::InvalidArgumentError("gave no move, but said " + Quoted(claim));
}

}  // namespace

EngineClient::EngineClient(EngineConfig config, std::unique_ptr<ChildProcess> process)
    : config_(std::move(config)), process_(std::move(process)), position_(config_.dialect) {}

EngineClient::~EngineClient() {
  Send("quit");
  process_->CloseInput();
  process_->Wait(DeadlineIn(std::min(config_.patience, Milliseconds(500))));
}

absl::StatusOr<std::unique_ptr<EngineClient>> EngineClient::Start(EngineConfig config,
                                                                  Variant variant) {
  absl::StatusOr<std::unique_ptr<ChildProcess>> process = ChildProcess::Start(config.command);
  if (!process.ok()) return process.status();
  std::unique_ptr<EngineClient> engine(new EngineClient(std::move(config), *std::move(process)));
  absl::Status status = engine->ShakeHands();
  if (status.ok()) status = engine->SetVariant(variant);
  for (const OptionSetting& option : engine->config_.options) {
    if (status.ok()) status = engine->SetOption(option);
  }
  if (!status.ok()) return status;
  return engine;
}

absl::Status EngineClient::ShakeHands() {
  Send("uci");
  const absl::StatusOr<std::vector<std::string>> lines = ReadUntil("uciok");
  if (!lines.ok()) return lines.status();
  for (const std::string& line : *lines) {
    if (const auto name = After("id name ", line)) name_ = *name;
    if (const auto option = After("option name ", line)) {
      option_names_.emplace_back(Trim(option->substr(0, option->find(" type "))));
    }
  }
  return absl::OkStatus();
}

bool EngineClient::ListsOption(std::string_view name) const {
  return std::any_of(option_names_.begin(), option_names_.end(),
                     [&](const std::string& listed) { return EqualsIgnoreCase(listed, name); });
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
  return absl::OkStatus();
}

absl::Status EngineClient::NewGame() { return Order("ucinewgame"); }

absl::Status EngineClient::Order(std::string_view command) {
  const absl::StatusOr<std::vector<std::string>> lines = Ask(command);
  if (!lines.ok()) return lines.status();
  for (const std::string& line : *lines) {
    if (const auto cause = After(kErrorMark, After("info string", line).value_or(""))) {
      return absl::InvalidArgumentError(
          absl::StrFormat("refused `%s`: %s", std::string(command), std::string(*cause)));
    }
  }
  return absl::OkStatus();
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
    if (!line.ok()) return line.status();
    if (Trim(*line) == answer) return lines;
    bytes += sizeof(std::string) + line->size();
    if (bytes <= kMostBytes) lines.push_back(*std::move(line));
  }
}

absl::StatusOr<EngineReply> EngineClient::Search(const Game& game, const GoRequest& request,
                                                 Deadline deadline, const InfoCallback& on_info,
                                                 const std::stop_token& stop) {
  if (absl::Status status = SetVariant(game.variant()); !status.ok()) return status;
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
  EngineReply reply;
  std::string complaint;
  while (true) {
    const absl::StatusOr<std::string> line = ReadSearchLine(deadline, stop);
    if (!line.ok()) return line.status();
    if (const std::optional<std::string_view> rest = After("bestmove", *line)) {
      reply.best_move = rest->substr(0, rest->find_first_of(" \t"));
      if (reply.best_move != "(none)" || complaint.empty()) return reply;
      return absl::InvalidArgumentError("refused to search: " + complaint);
    }
    // No `bestmove` need follow this.
    if (config_.dialect == Dialect::kTitan && line->starts_with(kGameCompleted)) {
      return ClaimedWin(game, *line);
    }
    std::optional<EngineInfo> info = ParseInfo(*line);
    if (!info) continue;
    if (on_info) on_info(*info);
    if (complaint.empty()) complaint = After(kErrorMark, info->text).value_or("");
    if (info->has_score() && info->multi_pv == 1) reply.info = *std::move(info);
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
