#include "play/match/match.h"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <csignal>
#include <map>
#include <mutex>
#include <random>
#include <set>
#include <thread>
#include <utility>

#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "play/match/engine_pool.h"
#include "play/match/journal/journal_header.h"
#include "play/match/match_store.h"
#include "play/match/results/display.h"
#include "play/match/results/text_report.h"

namespace quatro {
namespace {

constexpr std::chrono::seconds kGrace(2);

std::string NewId() {
  std::random_device entropy;
  return absl::StrFormat("%08x%08x", entropy(), entropy());
}

absl::StatusOr<Game> OpeningOf(const PlayedGame& played) {
  absl::StatusOr<Game> game = Game::FromFen(played.game.variant(), played.game.start_fen());
  if (!game.ok()) return game;
  for (const Move move : played.game.moves().first(played.opening_plies)) game->Play(move);
  return game;
}

// Whether an engine was ended by a signal that is sent from outside, not raised by a fault.
bool LostAnEngineToASignal(const PlayedGame& played) {
  return std::any_of(played.forfeits.begin(), played.forfeits.end(), [](const Forfeit& forfeit) {
    const std::string end = forfeit.detail.substr(0, forfeit.detail.find(':'));
    return std::ranges::any_of(std::array{SIGHUP, SIGINT, SIGKILL, SIGTERM}, [&](int signal) {
      return end.ends_with(absl::StrFormat("ended by signal %d", signal));
    });
  });
}

class Match {
 public:
  Match(const MatchSettings& settings, const Openings& openings)
      : settings_(settings),
        openings_(openings),
        seatings_(settings.Seatings()),
        games_to_play_(settings.GamesToPlay()),
        standings_(settings) {}

  const Standings& standings() const { return standings_; }

  absl::Status OpenFiles() {
    absl::Status status = store_.Open(settings_, WriteJournalHeader(settings_, openings_, NewId()),
                                      [this](const MatchGame& game) { return Resume(game); });
    if (status.ok() && !settings_.log_path.empty()) status = log_.Open(settings_.log_path);
    return status;
  }

  absl::Status Play(Display& display, const std::atomic<bool>& interrupted) {
    std::vector<std::jthread> workers;
    std::unique_lock lock(mutex_);
    for (working_ = 0; working_ < settings_.concurrency; ++working_) {
      workers.emplace_back([&] { Work(display, interrupted); });
    }
    while (!worker_done_.wait_for(lock, Milliseconds(100), [this] { return working_ == 0; })) {
      if (interrupted) Fail(absl::CancelledError("interrupted"));
      if (absl::Status logged = log_.status(); !logged.ok()) Fail(logged);
      display.Refresh();
    }
    status_.Update(log_.status());
    return status_;
  }

 private:
  absl::Status Resume(const MatchGame& game) {
    if (settings_.rounds && game.round > *settings_.rounds) {
      return absl::InvalidArgumentError(absl::StrFormat(
          "this game is of round %d, but -rounds is now %d", game.round, *settings_.rounds));
    }
    standings_.Add(game);
    resumed_ids_.insert(game.id);
    // A round keeps its opening even if a later release draws them differently.
    if (++resumed_counts_[game.round] == std::ssize(seatings_)) {
      begun_openings_.erase(game.round);
    } else if (!begun_openings_.contains(game.round)) {
      const absl::StatusOr<Game> opening = OpeningOf(game.played);
      if (!opening.ok()) return opening.status();
      begun_openings_.emplace(game.round, *opening);
    }
    return absl::OkStatus();
  }

  void Work(Display& display, const std::atomic<bool>& interrupted) {
    EnginePool pool(settings_, log_);
    std::unique_lock lock(mutex_);
    while (const std::optional<int> id = TakeNextId()) {
      lock.unlock();
      const absl::StatusOr<MatchGame> game = PlayOne(pool, *id);
      // A scheduler ends a job by signalling each of its processes, perhaps the engines first.
      // Their forfeits are not to be stored, so our own signal is given time to come.
      if (game.ok() && LostAnEngineToASignal(game->played)) std::this_thread::sleep_for(kGrace);
      lock.lock();
      if (interrupted) {
        Fail(absl::CancelledError("interrupted"));
      } else if (game.ok()) {
        Finish(*game, display);
      } else if (!absl::IsCancelled(game.status())) {
        Fail(game.status());
      }
    }
    --working_;
    worker_done_.notify_one();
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
    absl::StatusOr<PlayedGame> played = pool.Play(id, opening, seatings_[place], stop_.get_token());
    if (!played.ok()) return played.status();
    return MatchGame{id, round + 1, seatings_[place],
                     absl::FormatTime("%Y-%m-%dT%H:%M:%SZ", absl::Now(), absl::UTCTimeZone()),
                     *std::move(played)};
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
  EngineLog log_;
  std::stop_source stop_;

  std::mutex mutex_;  // Guards the display and all below.
  std::condition_variable worker_done_;
  int working_ = 0;
  int64_t next_place_ = 0;  // Among the games to play.
  Standings standings_;
  MatchStore store_;
  absl::Status status_;
};

}  // namespace

absl::Status RunMatch(const MatchSettings& settings, std::ostream& out, bool is_terminal,
                      const std::atomic<bool>& interrupted) {
  const absl::StatusOr<Openings> openings =
      Openings::Load(settings.openings, settings.variant, settings.seed);
  if (!openings.ok()) return openings.status();
  Match match(settings, *openings);
  if (absl::Status status = match.OpenFiles(); !status.ok()) return status;

  out << DescribeMatch(settings, *openings);
  if (const int games = match.standings().games(); games > 0) {
    out << "Resuming " << settings.journal_path << "; games so far: " << games << ".\n";
  }
  out.flush();
  Display display(settings, match.standings(), out, is_terminal);
  absl::Status status = match.Play(display, interrupted);
  display.ShowSummary();
  return status;
}

}  // namespace quatro
