#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "gui/core/engine_results.h"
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
  Session(std::unique_ptr<Store> store, const std::vector<NamedEngine>& engines);
  ~Session();

  UpdateFeed& feed() { return feed_; }

  absl::Status Change(const std::function<absl::Status()>& change);
  GameRecord CopyRecord();
  absl::StatusOr<GameList> EarlierGames();

  // These are for use inside Change().
  Workspace& workspace() { return workspace_; }
  CurrentGame& current() { return workspace_.current(); }
  absl::Status AskHint();
  // Until the position on the board changes, analysis is of what follows if its mover passes.
  absl::Status ShowThreat(bool on);
  void StartReview(const Limits& limits);
  void CancelReview();

 private:
  // A thread with its own process of each engine, started when first needed.
  struct EngineThread {
    std::vector<EngineKeeper> engines;
    std::optional<int64_t> game_id;  // Of the last move that it was asked for. Only jobs touch it.
    Worker worker;
  };

  // A job's change, which is dropped if the job has been cancelled.
  void Deliver(const std::stop_token& stop, const std::function<void()>& change);

  // The same for a change to `analysis_` alone, which comes many times a second.
  void DeliverAnalysis(const std::stop_token& stop, const std::function<void()>& change);

  const AnalysisSettings& settings() const { return workspace_.analysis(); }
  void FollowChange();
  std::string TaskAt(NodeId node) const;
  void SaveCursorSoon();
  void DirectPlayers();
  void DirectClock();
  void DirectAnalysis();
  void Publish();

  // In session_jobs.cc, with StartReview().
  Worker::Job MoveJob(Seat seat);
  Worker::Job AnalysisJob(const Game& game);
  Worker::Job HintJob();

  std::mutex mutex_;
  Workspace workspace_;
  Analysis analysis_;
  std::string hint_task_;
  std::string threat_task_;
  ReviewProgress review_;
  int64_t reviewed_id_ = 0;
  UpdateFeed feed_;
  int64_t published_id_ = -1;
  int64_t published_revision_ = 0;

  // Last, so that their jobs end before what they use. Each seat has its own processes, so that a
  // weak player cannot read a strong one's hash table.
  PerSeat<EngineThread> players_;
  EngineThread analyst_;
  EngineThread reviewer_;
  Worker timer_;
  Worker saver_;
};

}  // namespace quatro::gui
