// What `generate` and `spsa` share: games between our own searches, on several threads.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "eval/weights.h"
#include "play/referee.h"
#include "play/searcher_player.h"

namespace quatro {

struct SelfPlaySettings {
  Variant variant = Variant::kQuatrochess;
  std::string weights_path;  // Empty for the built-in weights.
  uint64_t seed = 1;
  int64_t nodes = 1000;  // For each move.
  int threads = 1;
};

// All in the settings that decides the games, but for the variant.
std::string Describe(const SelfPlaySettings& settings, const Weights& weights);

// Gives each player the weights, and a table to suit the nodes.
absl::Status Equip(std::span<SearcherPlayer> players, const Weights& weights, int64_t nodes);

// With `resigning`, a game between two sides ends once both take it to be decided.
GameSetup SelfPlaySetup(const PerSeat<Player*>& players, const Weights& weights, int64_t nodes,
                        bool resigning);

// Calls `play` for each number from `first` up to `end`, with the number of the thread that it is
// on, and hands the results to `take` one at a time and in order. Stops at the first error.
template <typename Result>
absl::Status PlayInOrder(int64_t first, int64_t end, int threads,
                         const std::function<absl::StatusOr<Result>(int64_t, int)>& play,
                         const std::function<absl::Status(const Result&)>& take) {
  std::mutex mutex;
  std::map<int64_t, Result> waiting;
  int64_t next_to_play = first;
  int64_t next_to_take = first;
  absl::Status status;
  const auto work = [&](int thread) {
    std::unique_lock lock(mutex);
    while (status.ok() && next_to_play < end) {
      const int64_t number = next_to_play++;
      lock.unlock();
      absl::StatusOr<Result> result = play(number, thread);
      lock.lock();
      status.Update(result.status());
      if (result.ok()) waiting.emplace(number, *std::move(result));
      while (status.ok() && waiting.contains(next_to_take)) {
        status = take(waiting.extract(next_to_take++).mapped());
      }
    }
  };
  std::vector<std::jthread> workers;
  workers.reserve(threads);
  for (int thread = 0; thread < threads; ++thread) workers.emplace_back(work, thread);
  workers.clear();
  return status;
}

}  // namespace quatro
