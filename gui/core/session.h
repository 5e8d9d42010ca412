#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "gui/core/engine_results.h"
#include "gui/core/game/practice.h"
#include "gui/core/sleep_watch.h"
#include "gui/core/update_feed.h"
#include "gui/core/worker.h"
#include "gui/core/workspace.h"
#include "protocol/client/engine_keeper.h"

namespace quatro::gui {

// The workspace, with engines at work on it. Everything happens inside Change(), one change at a
// time; after each, the engines are set to whatever the new state calls for, the game is saved, and
// the pages are told. No change waits for an engine.
class Session {
 public:
  // The seats may share one process of an engine, to save memory. It then forgets what it has
  // learnt whenever it changes its level or its style.
  enum class Processes : uint8_t { kPerSeat, kShared };

  Session(std::unique_ptr<Store> store, const std::vector<NamedEngine>& engines,
          Processes processes = Processes::kPerSeat);
  ~Session();

  UpdateFeed& feed() { return feed_; }

  absl::Status Change(const std::function<absl::Status()>& change);
  GameRecord CopyRecord();
  absl::StatusOr<GameList> EarlierGames();

  // These are for use inside Change().
  Workspace& workspace() { return workspace_; }
  // The game on the board, which during practice is not the workspace's.
  CurrentGame& current() { return practice_ ? practice_->board() : workspace_.current(); }
  // Puzzles start a practice, at the one of that index if there is one. Anything else is for the
  // workspace.
  absl::Status Open(std::string name, std::string_view text, Variant preferred,
                    const HouseRules& rules = {}, int64_t puzzle = 0);
  // A person's move, which in practice may be a try.
  absl::Status Enter(std::string_view text);
  absl::Status LearnFromMistakes(Seat seat);
  // Null if there is none.
  Practice* practice() { return practice_ ? &*practice_ : nullptr; }
  void EndPractice() { practice_.reset(); }
  absl::Status AskHint();
  // The engines answer by the shares that a search gives them.
  absl::Status OfferDraw();
  // Until the position on the board changes, analysis is of what follows if its mover passes.
  absl::Status ShowThreat(bool on);
  void StartReview(const Limits& limits);
  void CancelReview();

 private:
  enum class Question : uint8_t { kHint, kDraw };

  // A thread with its own process of each engine, started when first needed.
  struct EngineThread {
    std::vector<EngineKeeper> engines;
    std::string role;  // The game and the player that its engine is ready for. Only jobs touch it.
    Worker worker;
  };

  // A job's change, which is dropped if the job has been cancelled.
  void Deliver(const std::stop_token& stop, const std::function<void()>& change);

  // The same for a change to `analysis_` alone, which comes many times a second.
  void DeliverAnalysis(const std::stop_token& stop, const std::function<void()>& change);

  EngineThread& PlayerOf(Seat seat) {
    return players_[processes_ == Processes::kShared ? 0 : seat];
  }
  const AnalysisSettings& settings() const { return workspace_.analysis(); }
  // Pauses a game on the clock if the computer has slept, and says whether it did.
  bool NoticeSleep();
  void FollowChange();
  void StartPractice(std::string name, std::vector<Exercise> exercises, int index);
  std::string TaskAt(NodeId node);
  void SaveCursorSoon();
  void DirectPlayers();
  void DirectClock();
  void DirectSleepWatch();
  void DirectAnalysis();
  void Publish();

  // In session_jobs.cc, with StartReview().
  Milliseconds MoveTime();
  Worker::Job MoveJob(Seat seat);
  Worker::Job ZombieJob();
  void PauseForFault(std::string_view fault);
  Worker::Job AnalysisJob(const Game& game, int line_count);
  Worker::Job ThreatJob(const Game& game);
  Worker::Job JudgingJob();
  Worker::Job QuestionJob();

  const Processes processes_;
  std::mutex mutex_;
  Workspace workspace_;
  std::optional<Practice> practice_;
  int64_t waiting_id_ = 0;  // Of the workspace's game. Another in its place ends the practice.
  int64_t lowest_id_ = -1;  // Of any board so far.
  Analysis analysis_;
  Question question_ = Question::kHint;
  std::string question_task_;  // The position that it is about.
  std::string threat_task_;
  ReviewProgress review_;
  int64_t reviewed_id_ = 0;
  SleepWatch sleep_watch_;
  UpdateFeed feed_;
  int64_t published_id_ = -1;
  int64_t published_revision_ = 0;

  // Last, so that their jobs end before what they use.
  PerSeat<EngineThread> players_;
  EngineThread analyst_;
  EngineThread reviewer_;
  Worker timer_;
  Worker watcher_;
  Worker saver_;
};

}  // namespace quatro::gui
