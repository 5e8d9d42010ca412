#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "gui/core/bulletin.h"
#include "gui/core/desk.h"
#include "gui/core/findings.h"
#include "gui/native/worker.h"
#include "play/review/engine_keeper.h"

namespace quatro::gui {

// The desk, with engines at work on it. Everything happens inside Change(), one change at a time;
// after each, the engines are set to whatever the new state calls for, the game is saved, and the
// pages are told. No change waits for an engine.
class Session {
 public:
  Session(Store store, const std::vector<NamedEngine>& engines);
  ~Session();

  Bulletin& bulletin() { return bulletin_; }

  absl::Status Change(const std::function<absl::Status()>& change);
  GameRecord CopyRecord();

  // These are for use inside Change().
  Desk& desk() { return desk_; }
  Table& table() { return desk_.table(); }
  void SetAnalysis(const AnalysisSettings& settings);
  absl::Status AskHint();
  void StartReview(const Limits& limits);
  void CancelReview();

 private:
  // A thread with its own process of each engine, started when first needed.
  struct Bench {
    std::vector<EngineKeeper> engines;
    std::optional<int64_t> game_id;  // Of the last move that it was asked for. Only jobs touch it.
    Worker worker;
  };

  // A job's change, which is dropped if the job has been cancelled.
  void Deliver(const std::stop_token& stop, const std::function<void()>& change);

  // The same for a change to `analysis_` alone, which comes many times a second.
  void DeliverAnalysis(const std::stop_token& stop, const std::function<void()>& change);

  void FollowChange();
  std::string TaskAt(NodeId node) const;
  void DirectPlayers();
  void DirectClock();
  void DirectAnalysis();
  void Publish();

  // In session_jobs.cc, with StartReview().
  Worker::Job MoveJob(Seat seat);
  Worker::Job AnalysisJob();
  Worker::Job HintJob();

  std::mutex mutex_;
  Desk desk_;
  AnalysisSettings settings_;
  Analysis analysis_;
  std::string hint_task_;
  ReviewProgress review_;
  int64_t reviewed_id_ = 0;
  Bulletin bulletin_;
  int64_t published_id_ = -1;
  int64_t published_revision_ = 0;

  // Last, so that their jobs end before what they use. Each seat has its own processes, so that a
  // weak player cannot read a strong one's table.
  PerSeat<Bench> players_;
  Bench analyst_;
  Bench reviewer_;
  Worker timer_;
};

}  // namespace quatro::gui
