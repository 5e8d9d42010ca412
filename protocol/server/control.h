#pragma once

#include <condition_variable>
#include <mutex>

#include "search/limits.h"

namespace quatro {

// The reins of one search, perft or bench. They exist from the moment that its command is read, so
// that `stop` and `ponderhit` reach it whether or not it has begun.
class Control {
 public:
  explicit Control(bool pondering) { signals_.pondering = pondering; }

  const Signals& signals() const { return signals_; }

  void Stop() { Set(signals_.stop, true); }
  void PonderHit() { Set(signals_.pondering, false); }

  // Blocks for as long as the protocol holds `bestmove` back.
  void WaitForRelease(bool infinite) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return signals_.stop || (!infinite && !signals_.pondering); });
  }

 private:
  void Set(std::atomic<bool>& signal, bool value) {
    {
      const std::scoped_lock lock(mutex_);
      signal = value;
    }
    changed_.notify_all();
  }

  Signals signals_;
  std::mutex mutex_;
  std::condition_variable changed_;
};

}  // namespace quatro
