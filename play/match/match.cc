#include "play/match/match.h"

#include <algorithm>
#include <array>
#include <climits>
#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <random>
#include <set>
#include <thread>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "play/match/blame.h"
#include "play/match/engine_pool.h"
#include "play/match/journal/journal_header.h"
#include "play/match/match_store.h"
#include "play/match/results/display.h"
#include "play/match/results/figures.h"
#include "play/match/results/report_files.h"
#include "play/match/results/text_report.h"

namespace quatro {
namespace {

std::string NewId() {
  std::random_device entropy;
  return absl::StrFormat("%08x%08x", entropy(), entropy());
}

Game OpeningOf(const PlayedGame& played) {
  Game game = played.game.AtStart();
  for (const Move move : played.game.moves().first(played.opening_plies)) game.Play(move);
  return game;
}

// As many of them as the system allows, with some memory to spare for each.
std::vector<std::jthread> StartThreads(int count, const std::function<void()>& work) {
  using Room = std::array<char, 8 << 20>;
  std::vector<std::jthread> threads;
  std::vector<std::unique_ptr<Room>> rooms;
  try {
    while (std::ssize(threads) < count) {
      rooms.push_back(std::make_unique_for_overwrite<Room>());
      threads.emplace_back(work);
    }
  } catch (const std::exception&) {
    // The caller sees that there are fewer.
  }
  return threads;
}

class Match {
 public:
  Match(const MatchSettings& settings, const Openings& openings)
      : settings_(settings),
        openings_(openings),
        seatings_(settings.Seatings()),
        games_to_play_(settings.GamesToPlay()),
        standings_(settings),
        reports_(settings, standings_) {}

  const Standings& standings() const { return standings_; }

  absl::Status OpenFiles(std::ostream& warnings) {
    RETURN_IF_ERROR(store_.Open(settings_, WriteJournalHeader(settings_, openings_, NewId()),
                                /*spare_id=*/"",
                                [this](const MatchGame& game) { return Resume(game); }));
    const int64_t last_id = settings_.rounds.value_or(INT_MAX) * std::ssize(seatings_);
    RETURN_IF_ERROR(store_.Mend(last_id, warnings));
    if (settings_.shows_talk) log_.EchoTo(warnings);
    return settings_.log_path.empty() ? absl::OkStatus() : log_.Open(settings_.log_path);
  }

  absl::Status Play(Display& display, const std::atomic<bool>& interrupted) {
    std::vector<std::jthread> workers;
    const absl::Cleanup stop_workers = [this] { stop_.request_stop(); };
    std::unique_lock lock(mutex_);
    RefreshReports(display);
    const int wanted = static_cast<int>(std::min<int64_t>(
        settings_.concurrency, games_to_play_.value_or(INT_MAX) - standings_.games()));
    workers = StartThreads(wanted, [&] { Work(display, interrupted); });
    working_ = static_cast<int>(workers.size());
    if (working_ < wanted) {
      const std::string cause =
          absl::StrFormat("the system's limits allow %s at a time, not %d",
                          Counted(workers.size(), "game"), settings_.concurrency);
      if (working_ == 0) return absl::ResourceExhaustedError(cause);
      display.Warn(cause);
    }
    while (!worker_done_.wait_for(lock, Milliseconds(100), [this] { return working_ == 0; })) {
      if (interrupted) Fail(absl::CancelledError("interrupted"));
      if (absl::Status logged = log_.status(); !logged.ok()) Fail(logged);
      RefreshReports(display);
      display.Refresh();
    }
    status_.Update(log_.status());
    status_.Update(reports_.WriteFinal());
    return status_;
  }

 private:
  void RefreshReports(Display& display) {
    if (const std::optional<std::string> warning = reports_.Refresh()) display.Warn(*warning);
  }

  absl::Status Resume(const MatchGame& game) {
    if (settings_.rounds && game.round > *settings_.rounds) {
      return absl::InvalidArgumentError(absl::StrFormat(
          "this game is of round %d, but -rounds is now %d", game.round, *settings_.rounds));
    }
    standings_.Add(game);
    resumed_ids_.insert(game.id);
    // A round keeps its opening even if a later version draws them differently.
    if (++resumed_counts_[game.round] == std::ssize(seatings_)) {
      begun_openings_.erase(game.round);
    } else if (!begun_openings_.contains(game.round)) {
      begun_openings_.emplace(game.round, OpeningOf(game.played));
    }
    return absl::OkStatus();
  }

  void Work(Display& display, const std::atomic<bool>& interrupted) {
    bool has_memory = true;
    try {
      PlayGames(display, interrupted);
    } catch (const std::bad_alloc&) {
      has_memory = false;
      stop_.request_stop();
    }
    const std::scoped_lock lock(mutex_);
    if (!has_memory) Fail(out_of_memory_);
    --working_;
    worker_done_.notify_one();
  }

  void PlayGames(Display& display, const std::atomic<bool>& interrupted) {
    EnginePool pool(settings_, log_, stalls_);
    std::unique_lock lock(mutex_);
    for (Milliseconds wait(0); const std::optional<int> id = TakeNextId(); wait = settings_.wait) {
      if (wait.count() > 0) Pause(lock, wait);
      lock.unlock();
      const absl::StatusOr<MatchGame> game = PlayUntilFair(pool, *id, display);
      lock.lock();
      // Such a forfeit is stored only if the match outlives it.
      const bool is_in_doubt =
          game.ok() && MayBeNoEnginesFault(game->played, settings_.concurrency);
      if (is_in_doubt) Pause(lock, settings_.grace);
      if (interrupted) {
        Fail(absl::CancelledError("interrupted"));
      } else if (game.ok()) {
        if (!is_in_doubt || status_.ok()) Finish(*game, display);
      } else if (!absl::IsCancelled(game.status())) {
        Fail(WithAdvice(game.status()));
      }
    }
  }

  // Plays a game again if the computer, and no engine, has spoilt it.
  absl::StatusOr<MatchGame> PlayUntilFair(EnginePool& pool, int id, Display& display) {
    constexpr int kMostTries = 5;
    for (int tries = 1;; ++tries) {
      absl::StatusOr<MatchGame> game = PlayOne(pool, id);
      const bool is_short = absl::IsResourceExhausted(game.status());
      if (!is_short && !absl::IsAborted(game.status())) return game;
      const std::string cause(game.status().message());
      if (tries == kMostTries) {
        return Refusal("game %d could not be played in %d tries: %s", id, tries, cause);
      }
      std::unique_lock lock(mutex_);
      display.Warn(absl::StrFormat("game %d is played again: %s", id, cause));
      if (is_short) Pause(lock, settings_.grace);
    }
  }

  void Pause(std::unique_lock<std::mutex>& lock, Milliseconds time) {
    pause_.wait_for(lock, stop_.get_token(), time, [] { return false; });
  }

  // For an engine that cannot be started now, though it could before the first game.
  absl::Status WithAdvice(const absl::Status& status) const {
    if (settings_.concurrency == 1) return status;
    return {status.code(),
            absl::StrFormat("%s; if the system has run short, try a lower -concurrency",
                            status.message())};
  }

  std::optional<int> TakeNextId() {
    if (stop_.stop_requested() || standings_.IsDecided()) return std::nullopt;
    while (!games_to_play_ || next_place_ < *games_to_play_) {
      const int id = static_cast<int>(settings_.shard.value_or(Shard()).GameAt(next_place_++)) + 1;
      if (!resumed_ids_.contains(id)) return id;
    }
    return std::nullopt;
  }

  absl::StatusOr<MatchGame> PlayOne(EnginePool& pool, int id) const {
    const auto [round, place] = std::div(id - 1, static_cast<int>(seatings_.size()));
    const auto begun = begun_openings_.find(round + 1);
    const Game opening = begun == begun_openings_.end() ? openings_.ForRound(round) : begun->second;
    ASSIGN_OR_RETURN(PlayedGame played,
                     pool.Play(id, opening, seatings_[place], stop_.get_token()));
    return MatchGame{id, round + 1, seatings_[place],
                     absl::FormatTime("%Y-%m-%dT%H:%M:%SZ", absl::Now(), absl::UTCTimeZone()),
                     std::move(played)};
  }

  void Finish(const MatchGame& game, Display& display) {
    if (absl::Status status = store_.Append({&game, 1}); !status.ok()) {
      Fail(status);
      return;
    }
    standings_.Add(game);
    display.ShowGame(game);
    if (standings_.IsDecided()) stop_.request_stop();
  }

  void Fail(const absl::Status& status) {
    status_.Update(status);
    stop_.request_stop();
  }

  const MatchSettings& settings_;
  const Openings& openings_;
  const std::vector<Seating> seatings_;
  const std::optional<int64_t> games_to_play_;
  std::set<int> resumed_ids_;
  std::map<int, int> resumed_counts_;   // By round.
  std::map<int, Game> begun_openings_;  // Of the rounds that the journal holds in part.
  const absl::Status out_of_memory_ =
      absl::ResourceExhaustedError("there is not enough memory; try a lower -concurrency");
  EngineLog log_;
  StallWatch stalls_;
  std::stop_source stop_;

  std::mutex mutex_;  // Guards the display and all below.
  std::condition_variable worker_done_;
  std::condition_variable_any pause_;  // Only a stop cuts it short.
  int working_ = 0;
  int64_t next_place_ = 0;  // Among the games to play.
  Standings standings_;
  ReportFiles reports_;
  MatchStore store_;
  absl::Status status_;
};

}  // namespace

absl::Status RunMatch(const MatchSettings& settings, std::ostream& out, std::ostream& warnings,
                      bool is_terminal, const std::atomic<bool>& interrupted) {
  ASSIGN_OR_RETURN(const Openings openings, Openings::Load(settings.openings, settings.variant,
                                                           settings.seed, settings.house_rules));
  if (const Book& book = openings.book(); book.size() == 1 && !book.moves(0).empty()) {
    warnings << "warning: the book is read as one opening, of " << book.moves(0).size()
             << " plies; if it has one on each line, begin each with `1.`\n";
  }
  Match match(settings, openings);
  RETURN_IF_ERROR(match.OpenFiles(warnings));

  out << DescribeMatch(settings, openings);
  if (const int games = match.standings().games(); games > 0) {
    out << "Resuming " << settings.journal_path << "; games so far: " << games << ".\n";
  }
  out.flush();
  Display display(settings, match.standings(), out, warnings, is_terminal && !settings.shows_talk);
  absl::Status status = match.Play(display, interrupted);
  display.ShowSummary();
  return status;
}

}  // namespace quatro
