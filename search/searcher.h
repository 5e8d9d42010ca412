#pragma once

#include <memory>

#include "absl/status/status.h"
#include "engine/game.h"
#include "search/limits.h"
#include "search/options.h"
#include "search/report.h"

namespace quatro {

// Chooses moves, and keeps what it learns from one search to the next.
//
//   Searcher searcher;
//   Signals signals;
//   Move move = searcher.Search(game, {.depth = 8}, signals).best;
//
// Use it from one thread at a time; only `Signals` may be touched during a search.
class Searcher {
 public:
  static constexpr int kDefaultHashMiB = 64;

  Searcher();
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;
  ~Searcher();

  SearchOptions& options();

  // Forgets all that was learnt. If the memory cannot be had, nothing changes.
  absl::Status ResizeHash(int mebibytes);

  // Starts the threads now. If the system does not allow so many, nothing changes. Set through
  // options(), the number is lowered at the next search instead.
  absl::Status SetThreads(int threads);

  // Forgets all that was learnt: what follows is as with a new Searcher of the same options.
  void Clear();

  // Does now the set-up that the next search would otherwise do on its own clock.
  void Prepare(Variant variant);

  // Searches on the calling thread until a limit is reached, `signals.stop` is set, or there is
  // nothing left to find out. Unless there is no legal move, it reports at least one line, even if
  // it was stopped before it began.
  SearchResult Search(const Game& game, const Limits& limits, const Signals& signals,
                      const LineCallback& on_line = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace quatro
