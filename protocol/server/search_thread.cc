#include "protocol/server/search_thread.h"

#include <optional>
#include <utility>

namespace quatro {

SearchThread::SearchThread()
    : thread_([this] {
        while (std::optional<std::packaged_task<void()>> search = searches_.Receive()) (*search)();
      }) {}

SearchThread::~SearchThread() {
  Finish();
  searches_.Close();
}

void SearchThread::Start(std::function<void()> search, std::shared_ptr<Control> control,
                         bool infinite) {
  // An exception must end the program, not wait in the future while a client waits for its move.
  std::packaged_task<void()> task([run = std::move(search)]() noexcept { run(); });
  done_ = task.get_future();
  control_ = std::move(control);
  infinite_ = infinite;
  searches_.Send(std::move(task));
}

void SearchThread::Finish() {
  if (control_ == nullptr) return;
  if (infinite_ || control_->signals().pondering) control_->Stop();
  done_.wait();
  control_.reset();
}

bool SearchThread::IsIdle() const {
  return !done_.valid() || done_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace quatro
