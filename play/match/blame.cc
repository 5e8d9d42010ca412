#include "play/match/blame.h"

#include <algorithm>
#include <latch>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

#include "base/os/subprocess.h"
#include "base/text.h"

namespace quatro {
namespace {

// The system counts threads and processes against the same limits.
bool CanStartThreads(int64_t count) {
  std::latch all_tried(1);
  std::vector<std::jthread> threads;
  try {
    while (std::ssize(threads) < count) threads.emplace_back([&] { all_tried.wait(); });
  } catch (const std::exception&) {
    // So there are fewer.
  }
  all_tried.count_down();
  return std::ssize(threads) == count;
}

int64_t ThreadsOption(const EngineConfig& config) {
  constexpr int64_t kMostThreads = 1024;
  for (const auto& [name, value] : config.options) {
    if (!EqualsIgnoreCase(name, "Threads")) continue;
    return std::clamp<int64_t>(ParseInteger(value).value_or(1), 1, kMostThreads);
  }
  return 1;
}

}  // namespace

bool CrashedForWantOfProcesses(const Forfeit& forfeit, const EngineConfig& config) {
  constexpr int kSpareThreads = 32;  // For those of its runtime, and what its death has freed.
  if (forfeit.cause != "crash") return false;
  const auto said = [&](const std::string& words) {
    return forfeit.detail.find(words) != std::string::npos;
  };
  return said(std::make_error_code(std::errc::resource_unavailable_try_again).message()) ||
         said("Cannot fork") || !CanStartThreads(ThreadsOption(config) + kSpareThreads);
}

bool MayBeNoEnginesFault(const PlayedGame& played, int concurrency) {
  return std::ranges::any_of(played.forfeits, [&](const Forfeit& forfeit) {
    return TellsOfAnEndFromOutside(forfeit.detail.substr(0, forfeit.detail.find(':'))) ||
           (concurrency > 1 && forfeit.cause == "crash");
  });
}

}  // namespace quatro
