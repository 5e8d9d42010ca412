#include "search/helper_threads.h"

#include <algorithm>
#include <system_error>

#include "search/alphabeta/paranoid.h"
#include "search/maxn/maxn.h"

namespace quatro {
namespace {

// Threads that searched in step would only do the same work twice. So odd ones keep a ply ahead,
// and each takes the later root moves in an order of its own.
void Help(Algorithm algorithm, const Job& job, Workspace& workspace, std::vector<RootMove> moves,
          int number, const std::atomic<bool>& dismissed) {
  NodeMeter meter(job.budget, &dismissed);
  const std::unique_ptr<TreeSearch> search = MakeSearch(algorithm, job, workspace, meter);
  const size_t start = 1 + (moves.size() - 1) * number / job.options.threads;
  std::rotate(moves.begin() + 1, moves.begin() + start, moves.end());
  for (int depth = 1 + number % 2; depth <= kMaxDepth && meter.Book(); ++depth) {
    search->SearchRoot(moves, depth);
  }
  meter.Book();
}

}  // namespace

std::unique_ptr<TreeSearch> MakeSearch(Algorithm algorithm, const Job& job, Workspace& workspace,
                                       NodeMeter& meter) {
  if (algorithm == Algorithm::kMaxN) return std::make_unique<MaxN>(job, workspace, meter);
  return std::make_unique<Paranoid>(job, workspace, meter, algorithm);
}

HelperThreads::HelperThreads(Algorithm algorithm, const Job& job,
                             std::span<const std::unique_ptr<Workspace>> workspaces,
                             const std::vector<RootMove>& moves) {
  try {
    for (const std::unique_ptr<Workspace>& workspace : workspaces) {
      threads_.emplace_back(Help, algorithm, std::cref(job), std::ref(*workspace), moves,
                            static_cast<int>(threads_.size()) + 1, std::cref(dismissed_));
    }
  } catch (const std::system_error&) {
    // The search is only slower for it.
  }
}

HelperThreads::~HelperThreads() {
  dismissed_ = true;
  for (std::thread& thread : threads_) thread.join();
}

}  // namespace quatro
