#include <unistd.h>

#include <deque>
#include <map>
#include <sstream>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "bench/soak/plan.h"
#include "bench/soak/soak.h"
#include "bench/soak/watched_engine.h"
#include "engine/position.h"

namespace quatro {
namespace {

// How often each thing was tried or came about.
class Coverage {
 public:
  void Add(const GamePlan& plan, const PlayedGame& played) {
    constexpr int kFewPieces = 8;
    const Game& game = played.game;
    ++words_["games by variant"][std::string(VariantName(game.variant()))];
    ++words_["games by ending"][played.reason];
    ++words_["games by pieces left"]
            [game.position().pieces().size() <= kFewPieces ? "8 or fewer" : "more"];
    for (const Elimination& event : game.eliminations()) {
      ++words_["eliminations"][std::string(ToString(event.cause))];
    }
    for (const Seat seat : plan.opening.Status().alive) {
      const SeatPlan& player = plan.seats[seat];
      const Allowance& limit = player.allowance;
      ++words_["seats by algorithm"][std::string(player.algorithm)];
      ++numbers_["seats by threads"][kSoakThreads[player.process]];
      ++numbers_["seats by skill level"][player.skill_level];
      ++words_["seats by limit"][limit.nodes ? "nodes" : limit.depth ? "depth" : "time"];
    }
  }

  std::string Describe() const { return List(words_) + List(numbers_); }

 private:
  template <typename Value>
  using Counts = std::map<std::string_view, std::map<Value, int64_t>>;

  template <typename Value>
  static std::string List(const Counts<Value>& all) {
    std::ostringstream text;
    for (const auto& [title, counts] : all) {
      text << "  " << title;
      for (const char* separator = ": "; const auto& [value, count] : counts) {
        text << std::exchange(separator, ", ") << value << " (" << count << ")";
      }
      text << '\n';
    }
    return text.str();
  }

  Counts<std::string> words_;
  Counts<int> numbers_;
};

class EngineSoak {
 public:
  explicit EngineSoak(const SoakSettings& settings) : settings_(settings) {
    for (const int threads : kSoakThreads) {
      engines_.emplace_back(
          EngineConfig{.command = settings.engine,
                       .options = {{"Hash", "1"}, {"Threads", std::to_string(threads)}},
                       .patience = settings.timeout});
    }
  }

  absl::Status Play(int64_t number) {
    const GamePlan plan = PlanGame(settings_.seed, number);
    GameSetup setup = {.adjudication = {.max_rounds = settings_.max_rounds},
                       .seed = settings_.seed + static_cast<uint64_t>(number)};
    for (const Seat seat : kSeats) setup.seats[seat] = Prepare(plan.seats[seat]);
    const absl::StatusOr<PlayedGame> played = PlayGame(plan.opening, setup);
    if (!played.ok() || !played->forfeits.empty()) {
      return absl::InternalError(absl::StrFormat(
          "game %d, %s: %s", number + 1, VariantName(plan.opening.variant()),
          played.ok() ? "hang: " + played->forfeits[0].detail : played.status().message()));
    }
    for (const Seat seat : plan.opening.Status().alive) {
      engines_[plan.seats[seat].process].SampleMemory();
    }
    own_memory_.Sample(getpid());
    coverage_.Add(plan, *played);
    moves_ += std::ssize(played->stats) - played->opening_plies;
    return absl::OkStatus();
  }

  absl::Status Finish(std::ostream& out) {
    int64_t lines = 0;
    for (const WatchedEngine& engine : engines_) lines += engine.lines_checked();
    out << moves_ << " moves and " << lines << " lines with a pv were legal.\n";
    out << coverage_.Describe() << "Resident size:\n";
    absl::Status status;
    for (int process = 0; WatchedEngine & engine : engines_) {
      const std::string name = absl::StrFormat("engine with Threads %d", kSoakThreads[process++]);
      status.Update(engine.memory().Report(name, out));
      status.Update(engine.Quit());
    }
    status.Update(own_memory_.Report("referee", out));
    return status;
  }

 private:
  Contestant Prepare(const SeatPlan& plan) {
    WatchedEngine& engine = engines_[plan.process];
    engine.SetOptions({{"Algorithm", std::string(plan.algorithm)},
                       {"Skill Level", std::to_string(plan.skill_level)},
                       {"Seed", std::to_string(plan.seed)},
                       {"MultiPV", std::to_string(plan.multi_pv)},
                       {"UCI_ShowShares", plan.show_shares ? "true" : "false"}});
    // On a busy machine a late move is no fault.
    Allowance allowance = plan.allowance;
    allowance.margin = settings_.timeout;
    return {&engine, allowance};
  }

  const SoakSettings& settings_;
  std::deque<WatchedEngine> engines_;
  MemoryWatch own_memory_;
  Coverage coverage_;
  int64_t moves_ = 0;
};

}  // namespace

absl::Status SoakEngines(const SoakSettings& settings, std::ostream& out) {
  constexpr int kGamesBetweenLines = 100;
  EngineSoak soak(settings);
  const int64_t games = settings.shard.ShareOf(settings.games);
  for (int64_t done = 0; done < games;) {
    RETURN_IF_ERROR(soak.Play(settings.shard.GameAt(done)));
    ++done;
    if (done % kGamesBetweenLines == 0 || done == games) {
      out << done << " of " << games << " games\n" << std::flush;
    }
  }
  return soak.Finish(out);
}

}  // namespace quatro
