#include "bench/soak/watched_engine.h"

#include <algorithm>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {
namespace {

absl::Status CheckMoves(Game game, std::span<const std::string_view> moves) {
  if (moves.empty()) return Refusal("there is no move");
  for (const std::string_view text : moves) {
    ASSIGN_OR_RETURN(const Move move, game.ParseMove(text));
    if (move == Move::Resign() && !ScoresPoints(game.variant())) {
      return Refusal("a search does not resign");
    }
    game.Play(move);
  }
  return absl::OkStatus();
}

}  // namespace

WatchedEngine::WatchedEngine(EngineConfig config) : config_(std::move(config)) {
  config_.transcript = [this](bool sent, std::string_view line) {
    if (line != "isready") (sent ? sent_ : heard_).emplace_back(line);
  };
}

absl::Status WatchedEngine::NewGame(Variant variant) {
  const absl::Status status = Prepare(variant);
  return status.ok() ? status : Fault(status);
}

absl::Status WatchedEngine::Prepare(Variant variant) {
  sent_.clear();
  if (!engine_) {
    ASSIGN_OR_RETURN(engine_, EngineClient::Start(config_, variant));
  }
  RETURN_IF_ERROR(engine_->SetVariant(variant));
  for (const OptionSetting& option : options_) RETURN_IF_ERROR(engine_->SetOption(option));
  return engine_->NewGame();
}

absl::StatusOr<Choice> WatchedEngine::ChooseMove(const Game& game, const GoRequest& request,
                                                 Deadline deadline, const std::stop_token& stop) {
  while (!sent_.empty() && sent_.back() != "ucinewgame") sent_.pop_back();
  heard_.clear();
  const absl::StatusOr<EngineReply> reply = engine_->Search(game, request, deadline, {}, stop);
  if (!reply.ok()) return Fault(reply.status());
  const absl::StatusOr<Move> move = game.ParseMove(reply->best_move);
  if (!move.ok()) return Fault(Refusal("illegal move: %s", move.status().message()));
  if (absl::Status status = CheckLines(game, reply->best_move); !status.ok()) return Fault(status);
  return Choice{.move = *move, .elapsed = reply->elapsed};
}

// It reads the words itself, since ParseInfo() passes over those that do not look like moves.
absl::Status WatchedEngine::CheckLines(const Game& game, const std::string& best_move) {
  std::string_view favourite;
  for (const std::string& line : heard_) {
    if (line.starts_with("info string error")) return Refusal("it complained: %s", line);
    std::vector<std::string_view> words = SplitWords(line);
    const bool is_answer = line.starts_with("bestmove");
    if (is_answer) std::erase(words, "ponder");
    const auto mark = is_answer ? words.begin() : std::find(words.begin(), words.end(), "pv");
    if (mark == words.end()) continue;
    if (const absl::Status status = CheckMoves(game, {mark + 1, words.end()}); !status.ok()) {
      return Refusal("illegal %s: %s, in `%s`", is_answer ? "move" : "pv", status.message(), line);
    }
    if (is_answer) continue;
    ++lines_checked_;
    if (ParseInfo(line).value_or(EngineInfo()).multi_pv == 1) favourite = mark[1];
  }
  if (favourite == best_move || best_move == "resign") return absl::OkStatus();
  return Refusal("illegal pv: the last does not start with the move played, %s", best_move);
}

absl::Status WatchedEngine::Quit() {
  if (!engine_) return absl::OkStatus();
  sent_.clear();
  engine_->Send("quit");
  const std::optional<int> status = engine_->process().Wait(DeadlineIn(config_.patience));
  if (!status) return Fault(absl::DeadlineExceededError("did not exit"));
  if (*status == 0) return absl::OkStatus();
  return Fault(absl::UnavailableError(absl::StrFormat("exited with status %d", *status)));
}

absl::Status WatchedEngine::Fault(const absl::Status& status) const {
  std::string text = absl::IsDeadlineExceeded(status) ? "hang: "
                     : absl::IsUnavailable(status)    ? "crash: "
                                                      : "";
  absl::StrAppendFormat(&text, "%s\nThe engine was last sent:", status.message());
  for (const std::string& line : sent_) text += "\n  " + line;
  return absl::InternalError(text);
}

}  // namespace quatro
