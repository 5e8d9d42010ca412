#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <thread>
#include <vector>

#include "search/tree_search.h"

namespace quatro {

// `algorithm` must not be kAuto.
std::unique_ptr<TreeSearch> MakeSearch(Algorithm algorithm, const Job& job, Workspace& workspace,
                                       NodeMeter& meter);

// The threads beyond the first. They search the same position for as long as this exists, and
// help by what they leave in the table.
class HelperThreads {
 public:
  // Starts a thread for each workspace, or as many as the system allows.
  HelperThreads(Algorithm algorithm, const Job& job,
                std::span<const std::unique_ptr<Workspace>> workspaces,
                const std::vector<RootMove>& moves);
  HelperThreads(const HelperThreads&) = delete;
  HelperThreads& operator=(const HelperThreads&) = delete;
  ~HelperThreads();

 private:
  std::atomic<bool> dismissed_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace quatro
