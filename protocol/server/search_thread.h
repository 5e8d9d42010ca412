#pragma once

#include <functional>
#include <future>
#include <memory>
#include <thread>

#include "protocol/server/channel.h"
#include "protocol/server/control.h"

namespace quatro {

// Runs one search at a time beside the commands. The thread lives on between searches, since a
// runner asks for thousands.
class SearchThread {
 public:
  SearchThread();
  SearchThread(const SearchThread&) = delete;
  SearchThread& operator=(const SearchThread&) = delete;
  ~SearchThread();

  // The last search must have been finished.
  void Start(std::function<void()> search, std::shared_ptr<Control> control, bool infinite);

  // Waits for the search, if there is one. One that would not end by itself is stopped.
  void Finish();

  bool IsIdle() const;

 private:
  Channel<std::packaged_task<void()>> searches_;
  std::future<void> done_;
  std::shared_ptr<Control> control_;
  bool infinite_ = false;
  std::jthread thread_;
};

}  // namespace quatro
