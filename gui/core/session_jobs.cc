// What a session's engines do. Each job takes copies of what it needs, runs on a worker's thread
// without the lock, and hands its findings back through Deliver().

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "engine/learning/playout.h"
#include "gui/core/session.h"
#include "play/review/engine_review.h"

namespace quatro::gui {
namespace {

using std::chrono::steady_clock;

// Analysis ends by itself, so that a forgotten tab does not keep a processor busy.
constexpr Milliseconds kAnalysisTime = std::chrono::seconds(60);
// The move is drawn first, and stepping through a game starts no searches.
constexpr Milliseconds kAnalysisDelay(150);
constexpr Milliseconds kQuestionTime(700);
// For the position as it stands, before the threat is searched for.
constexpr Milliseconds kBeforeThreatTime(300);
// A try and the solution each get a study, which is four times this.
constexpr Milliseconds kJudgingTime(100);
// A move that comes sooner is held back, so that the eye can follow.
constexpr Milliseconds kLeastPace(500);
constexpr Milliseconds kHurriedMoveTime(30);
constexpr Milliseconds kReviewReportInterval(250);

std::optional<Thousandths> SharesOf(const Game& game, const Advice& advice) {
  if (!advice.info.has_score()) return std::nullopt;
  return Appraise(game, advice.info).shares;
}

}  // namespace

Milliseconds Session::MoveTime() {
  const Milliseconds time = current().state().seating.move_time;
  return current().is_hurried() ? std::min(time, kHurriedMoveTime) : time;
}

Worker::Job Session::MoveJob(Seat seat) {
  const CurrentGameState& state = current().state();
  const Occupant& occupant = state.seating.occupants[seat];
  const Milliseconds time = MoveTime();
  const Consultation consultation = {
      .go = {{.move_time = time}, state.clocks.Now().ReadAll()},
      .wishes = {ShowShares(),
                 {"Skill Level", std::to_string(occupant.level)},
                 {"Aggression", std::to_string(occupant.aggression)}}};
  const std::string role = absl::StrFormat("%d %d %d %d", state.id, *occupant.engine,
                                           occupant.level, occupant.aggression);
  return [this, consultation, earliest = steady_clock::now() + std::min(time, kLeastPace),
          game = state.record.FinalGame(), role, &player = PlayerOf(seat),
          &engine = PlayerOf(seat).engines[*occupant.engine]](const std::stop_token& stop) {
    const auto hold_clocks = [&] { Deliver(stop, [this] { current().HoldClocks(); }); };
    const auto fail = [&](std::string_view fault) {
      player.role.clear();
      Deliver(stop, [&] { PauseForFault(fault); });
    };
    // Starting an engine, which on the site may mean downloading it, is off the clock. A new game
    // also keeps a weak level from reading the hash table of another game or player.
    if (std::exchange(player.role, role) != role) {
      hold_clocks();
      const absl::Status ready = engine.NewGame(game.variant());
      if (!ready.ok()) return fail(absl::StrFormat("%s %s", engine.name(), ready.message()));
      Deliver(stop, [this] { current().ReleaseClocks(); });
    }
    const absl::StatusOr<Advice> advice = engine.Consult(game, consultation, stop);
    if (!advice.ok()) return fail(std::string(advice.status().message()));
    if (steady_clock::now() < earliest) {
      hold_clocks();
      SleepUntil(earliest, stop);
    }
    Deliver(stop, [&] { current().PlayOrResign(advice->move, SharesOf(game, *advice)); });
  };
}

Worker::Job Session::ZombieJob() {
  return [this, move = RandomMove(current().record().FinalGame(), current().state().id),
          earliest =
              steady_clock::now() + std::min(MoveTime(), kLeastPace)](const std::stop_token& stop) {
    SleepUntil(earliest, stop);
    Deliver(stop, [&] { current().Play(move); });
  };
}

void Session::PauseForFault(std::string_view fault) {
  current().SetPaused(true);
  workspace_.set_notice(std::string(fault) +
                        ". The game is paused: Resume tries the engine again.");
}

Worker::Job Session::AnalysisJob(const Game& game, int line_count) {
  return [this, game, line_count,
          &engine = analyst_.engines[settings().engine]](const std::stop_token& stop) {
    SleepUntil(steady_clock::now() + kAnalysisDelay, stop);
    if (stop.stop_requested()) return;
    const auto show = [&](const EngineInfo& info) {
      if (!info.has_score() || info.is_bound || info.pv.empty()) return;
      if (info.multi_pv < 1 || info.multi_pv > line_count) return;
      DeliverAnalysis(stop, [&] {
        std::vector<Appraisal>& lines = analysis_.lines;
        if (info.multi_pv > std::ssize(lines)) lines.emplace_back();
        lines[std::min<size_t>(info.multi_pv, lines.size()) - 1] = Appraise(game, info);
        analysis_.nodes_per_second = info.nodes_per_second.value_or(0);
      });
    };
    const absl::StatusOr<Advice> advice = engine.Consult(
        game, {{.limits = {.move_time = kAnalysisTime}}, AnalysisWishes(line_count), show}, stop);
    DeliverAnalysis(stop, [&] {
      analysis_.finished = true;
      analysis_.error = std::string(advice.status().message());
      if (!advice.ok()) analysis_.lines.clear();
    });
  };
}

// One line, since more would differ only in the next player's move, which may be harmless.
Worker::Job Session::ThreatJob(const Game& game) {
  return [this, game, analyse = AnalysisJob(*analysis_.passed, 1),
          &engine = analyst_.engines[settings().engine]](const std::stop_token& stop) {
    const absl::StatusOr<Appraisal> best =
        AppraiserOf(engine, stop)(game, {{.move_time = kBeforeThreatTime}});
    if (best.ok()) DeliverAnalysis(stop, [&] { analysis_.without_pass = *best; });
    analyse(stop);  // It reports an engine that fails.
  };
}

Worker::Job Session::QuestionJob() {
  return [this, question = question_, game = current().record().GameAt(current().state().cursor),
          &engine = analyst_.engines[settings().engine]](const std::stop_token& stop) {
    const absl::StatusOr<Advice> advice =
        engine.Consult(game, {{.limits = {.move_time = kQuestionTime}}, AnalysisWishes(1)}, stop);
    Deliver(stop, [&] {
      if (!advice.ok()) {
        workspace_.set_notice(absl::StrFormat("There is no %s: %s.",
                                              question == Question::kHint ? "hint" : "answer",
                                              advice.status().message()));
        question_task_.clear();
      } else if (question == Question::kHint) {
        analysis_.hint = advice->move;
      } else {
        analysis_.decliners = current().WhoDeclinesDraw(Appraise(game, advice->info).shares);
        if (analysis_.decliners.empty()) current().AgreeDraw().IgnoreError();
      }
    });
  };
}

Worker::Job Session::JudgingJob() {
  return [this, game = practice_->exercise().game, tried = practice_->tried(),
          solution = practice_->exercise().solution.front(),
          &engine = analyst_.engines[settings().engine]](const std::stop_token& stop) {
    const auto judge = [&]() -> absl::Status {
      Examiner examiner(AppraiserOf(engine, stop), {.move_time = kJudgingTime});
      ASSIGN_OR_RETURN(const Appraisal best, examiner.StudyMove(game, solution));
      ASSIGN_OR_RETURN(Appraisal actual, examiner.StudyMove(game, tried));
      const bool is_right = Compare(game, best, actual).verdict() == Verdict::kSound;
      RETURN_IF_ERROR(examiner.Lengthen(game, actual.line));
      Deliver(stop, [&] { practice_->Conclude(is_right, actual.line); });
      return absl::OkStatus();
    };
    const absl::Status judged = judge();
    if (judged.ok()) return;
    Deliver(stop, [&] {
      workspace_.set_notice(absl::StrFormat("The move cannot be judged: %s.", judged.message()));
      practice_->Choose(practice_->index()).IgnoreError();
    });
  };
}

void Session::StartReview(const Limits& limits) {
  EndPractice();
  reviewed_id_ = current().state().id;
  current().BeginReview();
  review_ = {.running = true, .total = static_cast<int>(current().record().MainLine().size()) + 1};
  auto job = [this, limits, record = current().record(),
              &engine = reviewer_.engines[settings().engine]](const std::stop_token& stop) {
    // In batches, since every change to the record sends the pages the whole move list.
    std::vector<PositionReview> batch;
    int searched = 0;
    steady_clock::time_point next_report;
    const auto annotate = [&] {
      for (const PositionReview& position : std::exchange(batch, {})) current().Annotate(position);
      review_.done = searched;
      next_report = steady_clock::now() + kReviewReportInterval;
    };
    const auto progress = [&](int count) {
      searched = count;
      if (steady_clock::now() >= next_report) Deliver(stop, annotate);
    };
    const absl::Status status =
        ReviewGame(record, AppraiserOf(engine, stop), limits,
                   {[&](const PositionReview& position) { batch.push_back(position); }, progress});
    Deliver(stop, [&] {
      annotate();
      review_ = {.error = std::string(status.message())};
    });
  };
  reviewer_.worker.Start("review", std::move(job));
}

}  // namespace quatro::gui
