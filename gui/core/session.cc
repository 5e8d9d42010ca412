#include "gui/core/session.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "gui/core/views/views.h"

namespace quatro::gui {
namespace {

std::vector<std::string> NamesOf(const std::vector<NamedEngine>& engines) {
  std::vector<std::string> names(engines.size());
  std::ranges::transform(engines, names.begin(), &NamedEngine::name);
  return names;
}

absl::StatusOr<Game> AfterPass(Game game) {
  const absl::StatusOr<Move> pass = game.ParseMoveOrPass("0000");
  if (pass.ok()) {
    game.Play(*pass);
    return game;
  }
  if (game.LegalMoves().empty()) return Refusal("there is no threat: the game is over");
  return Refusal("%s is in check: that is the threat", SeatName(game.variant(), game.turn()));
}

}  // namespace

Session::Session(std::unique_ptr<Store> store, const std::vector<NamedEngine>& engines,
                 Processes processes)
    : processes_(processes), workspace_(std::move(store), NamesOf(engines)) {
  for (NamedEngine engine : engines) {
    for (EngineThread& player : players_) player.engines.emplace_back(engine);
    engine.in_background = true;  // Analysis must not slow the browser down.
    analyst_.engines.emplace_back(engine);
    reviewer_.engines.emplace_back(engine);
  }
  feed_.Publish({{"setup", SetupView(workspace_.engines())}});
  Change(absl::OkStatus).IgnoreError();
}

Session::~Session() {
  const std::lock_guard lock(mutex_);
  for (EngineThread& player : players_) player.worker.Cancel();
  for (Worker* worker : {&analyst_.worker, &reviewer_.worker, &timer_, &watcher_, &saver_})
    worker->Cancel();
  workspace_.Save();
}

absl::Status Session::Change(const std::function<absl::Status()>& change) {
  const std::lock_guard lock(mutex_);
  NoticeSleep();
  absl::Status status = change();
  FollowChange();
  return status;
}

GameRecord Session::CopyRecord() {
  const std::lock_guard lock(mutex_);
  return current().record();
}

absl::StatusOr<GameList> Session::EarlierGames() {
  const std::lock_guard lock(mutex_);
  return workspace_.EarlierGames();
}

void Session::Deliver(const std::stop_token& stop, const std::function<void()>& change) {
  const std::lock_guard lock(mutex_);
  if (NoticeSleep()) FollowChange();
  if (stop.stop_requested()) return;
  change();
  FollowChange();
}

void Session::DeliverAnalysis(const std::stop_token& stop, const std::function<void()>& change) {
  const std::lock_guard lock(mutex_);
  if (stop.stop_requested()) return;
  change();
  feed_.Publish({{"analysis", AnalysisView(current(), settings(), analysis_)}});
}

bool Session::NoticeSleep() {
  if (watcher_.task().empty()) return false;
  const std::optional<SleepWatch::Time> asleep_at = sleep_watch_.Look(SleepWatch::Now());
  if (!asleep_at) return false;
  current().PauseAsOf(*asleep_at);
  workspace_.set_notice("The computer slept, so the game is paused. Nobody has lost any time.");
  return true;
}

void Session::FollowChange() {
  if (waiting_id_ != workspace_.current().state().id) EndPractice();
  lowest_id_ = std::min(lowest_id_, current().state().id);
  if (reviewed_id_ != current().state().id) CancelReview();
  workspace_.SaveChanges();
  SaveCursorSoon();
  DirectPlayers();
  DirectClock();
  DirectSleepWatch();
  DirectAnalysis();
  Publish();
}

std::string Session::TaskAt(NodeId node) {
  return absl::StrFormat("%d %d", current().state().id, node);
}

// Not at once, which would slow down stepping through a long game.
void Session::SaveCursorSoon() {
  constexpr Milliseconds kDelay(500);
  if (workspace_.is_cursor_saved()) return saver_.Cancel();
  const std::string task = TaskAt(current().state().cursor);
  if (saver_.task() == task) return;
  saver_.Start(
      task, [this, time = std::chrono::steady_clock::now() + kDelay](const std::stop_token& stop) {
        SleepUntil(time, stop);
        Deliver(stop, [this] { workspace_.Save(); });
      });
}

void Session::DirectPlayers() {
  const std::optional<Seat> awaited = current().AwaitedSeat();
  const bool is_zombie = awaited && current().record().FinalGame().ZombieIsToMove();
  const bool is_engine = awaited && current().state().seating.occupants[*awaited].engine;
  Worker* const mover = is_zombie || is_engine ? &PlayerOf(*awaited).worker : nullptr;
  for (EngineThread& player : players_) {
    if (&player.worker != mover) player.worker.Cancel();
  }
  const std::string task = TaskAt(current().live());
  if (mover == nullptr || mover->task() == task) return;
  mover->Start(task, is_zombie ? ZombieJob() : MoveJob(*awaited));
}

void Session::DirectClock() {
  const std::optional<TickingClocks::Time> end = current().state().clocks.FlagFall();
  if (!end) return timer_.Cancel();
  const std::string task = std::to_string(end->time_since_epoch().count());
  if (timer_.task() == task) return;
  timer_.Start(task, [this, end](const std::stop_token& stop) {
    SleepUntil(*end + Milliseconds(1), stop);
    Deliver(stop, [this] { current().Play(Move::Resign()); });
  });
}

// It looks without the lock, so that a slow change is not taken for sleep.
void Session::DirectSleepWatch() {
  const CurrentGameState& state = current().state();
  if (!state.seating.clock || !state.played || !current().AwaitedSeat()) return watcher_.Cancel();
  if (!watcher_.task().empty()) return;
  sleep_watch_.Restart(SleepWatch::Now());
  watcher_.Start("watch", [this](const std::stop_token& stop) {
    while (!stop.stop_requested() && !sleep_watch_.Look(SleepWatch::Now())) {
      SleepUntil(std::chrono::steady_clock::now() + SleepWatch::kInterval, stop);
    }
    Deliver(stop, [] {});
  });
}

void Session::DirectAnalysis() {
  const CurrentGameState& state = current().state();
  if (practice_ && practice_->stage() == Practice::Stage::kJudging) {
    const std::string task = TaskAt(GameRecord::kRoot) + " try";
    analysis_ = {};
    if (analyst_.worker.task() != task) analyst_.worker.Start(task, JudgingJob());
    return;
  }
  const std::string here = TaskAt(state.cursor);
  const bool analysing = state.mode == Mode::kAnalyse && settings().on && !practice_;
  const bool has_lapsed = question_ == Question::kDraw && !current().AwaitedSeat();
  if (question_task_ != here || has_lapsed) question_task_.clear();
  if (threat_task_ != here || !analysing) threat_task_.clear();
  std::string task;
  if (analysing) {
    task = absl::StrFormat("%s %d %d %s", here, settings().engine, settings().line_count,
                           threat_task_);
  } else if (!question_task_.empty()) {
    task = here + (question_ == Question::kHint ? " hint" : " draw");
  }
  if (analyst_.worker.task() == task) return;
  analysis_ = {};
  if (task.empty()) return analyst_.worker.Cancel();
  const Game game = state.record.GameAt(state.cursor);
  if (!threat_task_.empty()) analysis_.passed = *AfterPass(game);
  if (analysis_.passed.value_or(game).LegalMoves().empty())
    return analyst_.worker.Start(task, nullptr);
  if (analysis_.passed) return analyst_.worker.Start(task, ThreatJob(game));
  analyst_.worker.Start(task, analysing ? AnalysisJob(game, settings().line_count) : QuestionJob());
}

void Session::Publish() {
  const CurrentGameState& state = current().state();
  UpdateFeed::Parts parts = {{"game", GameView(current(), workspace_.notice())},
                             {"position", PositionView(current(), analysis_.hint)},
                             {"clocks", ClocksView(state.clocks)},
                             {"analysis", AnalysisView(current(), settings(), analysis_)},
                             {"review", ReviewView(review_)},
                             {"practice", practice_ ? PracticeView(*practice_) : "null"}};
  const bool is_another_game = std::exchange(published_id_, state.id) != state.id;
  const bool has_changed =
      std::exchange(published_revision_, current().revision()) != current().revision();
  if (is_another_game) parts["library"] = GameListView(workspace_.list());
  if (is_another_game || has_changed) {
    parts["tree"] = TreeView(state.record);
    parts["summary"] = SummaryView(state.record);
    parts["coverage"] = CoverageView(state.record);
  }
  feed_.Publish(parts);
}

absl::Status Session::Open(std::string name, std::string_view text, Variant preferred,
                           const HouseRules& rules, int64_t puzzle) {
  std::vector<Exercise> puzzles = ReadPuzzles(text);
  if (puzzles.empty()) {
    RETURN_IF_ERROR(workspace_.Open(std::move(name), text, preferred, rules));
    EndPractice();
    return absl::OkStatus();
  }
  const int index = puzzle >= 0 && puzzle < std::ssize(puzzles) ? static_cast<int>(puzzle) : 0;
  StartPractice(std::move(name), std::move(puzzles), index);
  return absl::OkStatus();
}

absl::Status Session::LearnFromMistakes(Seat seat) {
  const GameRecord& record = workspace_.current().record();
  std::vector<Exercise> mistakes = MistakesOf(record, seat);
  if (mistakes.empty()) {
    return Refusal("no review has marked a move of %s", SeatName(record.variant(), seat));
  }
  StartPractice("", std::move(mistakes), 0);
  return absl::OkStatus();
}

void Session::StartPractice(std::string name, std::vector<Exercise> exercises, int index) {
  CurrentGame& game = workspace_.current();
  if (game.state().seating.clock && game.state().played && game.AwaitedSeat()) game.SetPaused(true);
  waiting_id_ = game.state().id;
  practice_.emplace(std::move(name), std::move(exercises), index, lowest_id_ - 1);
}

absl::Status Session::Enter(std::string_view text) {
  if (!practice_ || !practice_->AwaitsTry()) return current().Enter(text);
  ASSIGN_OR_RETURN(const Move move, practice_->exercise().game.ParseMove(text));
  if (move == Move::Resign() && !practice_->exercise().game.CanClaimWin()) {
    return Refusal("there is a better move than to resign");
  }
  practice_->Try(move);
  return absl::OkStatus();
}

absl::Status Session::ShowThreat(bool on) {
  const CurrentGameState& state = current().state();
  threat_task_.clear();
  if (!on) return absl::OkStatus();
  if (state.mode != Mode::kAnalyse || practice_) return Refusal("choose Analyse to see the threat");
  RETURN_IF_ERROR(AfterPass(state.record.GameAt(state.cursor)).status());
  workspace_.set_analysis({true, settings().engine, settings().line_count});
  threat_task_ = TaskAt(state.cursor);
  return absl::OkStatus();
}

absl::Status Session::AskHint() {
  RETURN_IF_ERROR(current().CheckMayMove());
  question_ = Question::kHint;
  question_task_ = TaskAt(current().state().cursor);
  return absl::OkStatus();
}

absl::Status Session::OfferDraw() {
  if (current().state().mode != Mode::kPlay) return Refusal("choose Play to offer a draw");
  RETURN_IF_ERROR(current().CheckMayMove());
  question_ = Question::kDraw;
  question_task_ = TaskAt(current().state().cursor);
  return absl::OkStatus();
}

void Session::CancelReview() {
  reviewer_.worker.Cancel();
  review_ = {};
}

}  // namespace quatro::gui
