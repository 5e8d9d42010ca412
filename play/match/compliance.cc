#include "play/match/compliance.h"

#include <functional>
#include <memory>
#include <thread>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "engine/learning/playout.h"
#include "engine/rules.h"
#include "play/openings.h"

namespace quatro {
namespace {

constexpr Milliseconds kMoveTime(100);

GoRequest ByMoveTime() { return {.limits = {.move_time = kMoveTime}}; }

class Examiner {
 public:
  Examiner(const EngineConfig& config, Variant variant, std::ostream& out)
      : config_(config),
        variant_(variant),
        out_(out),
        opening_(RandomOpening(variant, 1, 0, 5, config.house_rules)) {}

  int failures() const { return failures_; }

  void Run() {
    if (!Require("answers `uci` and `isready`", [this] { return engine_->NewGame(); })) return;
    Require("moves from the start position", [this] { return AskMove(opening_.AtStart()); });
    Require("moves after `position ... moves`", [this] { return AskMove(opening_); });
    Require("moves after `position fen`", [this] { return MoveFromFen(); });
    Require("keeps to `go depth`", [this] { return AskMove(opening_, {.limits = {.depth = 2}}); });
    Require("keeps to `go nodes`",
            [this] { return AskMove(opening_, {.limits = {.nodes = 1000}}); });
    Require("keeps to its clock in every seat", [this] { return MoveByClock(); });
    if (!RulesOf(variant_).first_loss_ends_game) {
      Require("plays on after `resign`", [this] { return MoveAfterResignation(); });
    }
    Advise("answers `stop`", [this] { return Stop(); });
    Advise("gives a score, for adjudication", [this] { return GiveScore(); });
    Advise("gives a legal `pv`", [this] { return GivePv(); });
    Advise("exits on `quit`", [this] { return Quit(); });
  }

 private:
  using Check = std::function<absl::Status()>;

  bool Require(const char* name, const Check& check) {
    const bool passed = Try(name, check, "FAIL");
    if (!passed) ++failures_;
    return passed;
  }

  void Advise(const char* name, const Check& check) { Try(name, check, "note"); }

  // Each check after a failed one has a new process, so that one fault is reported once.
  bool Try(const char* name, const Check& check, const char* verdict) {
    absl::Status status;
    if (!engine_) {
      auto engine = EngineClient::Start(config_, variant_);
      status = engine.status();
      if (engine.ok()) engine_ = *std::move(engine);
    }
    if (status.ok()) status = check();
    out_ << absl::StrFormat("%-4s  %s%s%s\n", status.ok() ? "ok" : verdict, name,
                            status.ok() ? "" : ": ", status.message())
         << std::flush;
    if (!status.ok()) engine_.reset();
    return status.ok();
  }

  absl::Status AskMove(const Game& game, const GoRequest& request = ByMoveTime(),
                       const std::stop_token& stop = {}) {
    ASSIGN_OR_RETURN(const EngineReply reply,
                     engine_->Search(game, request, DeadlineIn(config_.patience), {}, stop));
    reply_ = reply;
    return game.ParseMove(reply.best_move).status();
  }

  absl::Status MoveFromFen() {
    const absl::StatusOr<Game> game = Game::FromFen(variant_, opening_.Fen(), config_.house_rules);
    return game.ok() ? AskMove(*game) : game.status();
  }

  // The others have time to spare, which shows up an engine that reads the wrong clock.
  absl::Status MoveByClock() {
    constexpr Milliseconds kClock(2000);
    for (const Seat seat : kSeats) {
      GoRequest request;
      request.clocks.fill(SeatClock{std::chrono::hours(1)});
      request.clocks[seat] = SeatClock{kClock};
      RETURN_IF_ERROR(AskMove(RandomOpening(variant_, 1, 0, seat, config_.house_rules), request));
      if (reply_.elapsed > kClock) return absl::DeadlineExceededError("overran it");
    }
    return absl::OkStatus();
  }

  absl::Status MoveAfterResignation() {
    Game game = opening_;
    game.Play(Move::Resign());
    // No match asks an engine for a zombie's move.
    if (game.Status().zombies.contains(game.turn())) game.Play(RandomMove(game, 1));
    return AskMove(game);
  }

  absl::Status Stop() {
    std::stop_source source;
    const std::jthread stopper([&source] {
      std::this_thread::sleep_for(kMoveTime);
      source.request_stop();
    });
    return AskMove(opening_, {}, source.get_token());
  }

  absl::Status GiveScore() {
    absl::Status status = AskMove(opening_);
    return !status.ok() || reply_.info.has_score() ? status : absl::NotFoundError("it gave none");
  }

  absl::Status GivePv() {
    RETURN_IF_ERROR(AskMove(opening_));
    if (reply_.info.pv.empty()) return absl::NotFoundError("it gave none");
    Game game = opening_;
    for (const std::string& text : reply_.info.pv) {
      ASSIGN_OR_RETURN(const auto move, game.ParseMove(text));
      game.Play(move);
    }
    return absl::OkStatus();
  }

  absl::Status Quit() {
    engine_->Send("quit");
    if (engine_->process().Wait(DeadlineIn(config_.patience))) return absl::OkStatus();
    return absl::DeadlineExceededError("it is still running");
  }

  const EngineConfig& config_;
  Variant variant_;
  std::ostream& out_;
  Game opening_;
  std::unique_ptr<EngineClient> engine_;
  EngineReply reply_;  // The last one.
  int failures_ = 0;
};

}  // namespace

absl::Status CheckCompliance(const EngineConfig& config, Variant variant, std::ostream& out) {
  if (auto path = FindProgram(config.command); !path.ok()) return path.status();
  Examiner examiner(config, variant, out);
  examiner.Run();
  if (examiner.failures() > 0) {
    return absl::FailedPreconditionError(
        absl::StrFormat("%s failed %d of the checks", config.command.program, examiner.failures()));
  }
  out << "The engine passed, and can play " << VariantName(variant) << ".\n";
  return absl::OkStatus();
}

}  // namespace quatro
