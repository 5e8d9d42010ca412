#include "protocol/server/server.h"

#include <deque>
#include <memory>
#include <optional>
#include <string_view>
#include <thread>
#include <utility>

#include "base/words.h"
#include "protocol/server/channel.h"
#include "protocol/server/request.h"
#include "protocol/server/session.h"

namespace quatro {
namespace {

// With more than this waiting, no more is read until some has been carried out.
constexpr size_t kMaxWaitingBytes = 64 << 20;
constexpr size_t kBytesBesideLine = 256;

// The requests that `stop` and `ponderhit` may still reach.
class Unfinished {
 public:
  void Add(const std::shared_ptr<Control>& control) {
    while (!controls_.empty() && controls_.front().expired()) controls_.pop_front();
    controls_.push_back(control);
    if (control->signals().pondering) last_ponder_ = control;
  }

  void Stop() {
    // The latest first, so that none begins unstopped because the one before it has just ended.
    for (; !controls_.empty(); controls_.pop_back()) {
      if (const std::shared_ptr<Control> control = controls_.back().lock()) control->Stop();
    }
  }

  void PonderHit() {
    if (const std::shared_ptr<Control> control = last_ponder_.lock()) control->PonderHit();
  }

 private:
  std::deque<std::weak_ptr<Control>> controls_;
  std::weak_ptr<Control> last_ponder_;
};

void ReadRequests(std::istream& input, Channel<Request>& queue) {
  Unfinished unfinished;
  RequestReader reader(input);
  while (std::optional<Request> request = reader.Next()) {
    const std::string_view name = request->too_long ? "" : Words(request->line).Peek();
    if (name == "stop" || name == "quit") {
      unfinished.Stop();
      if (name == "quit") return;
    } else if (name == "ponderhit") {
      unfinished.PonderHit();
    } else {
      if (name == "go" || name == "perft" || name == "bench") unfinished.Add(request->control);
      const size_t bytes = kBytesBesideLine + request->line.size();
      queue.Send(*std::move(request), bytes);
    }
  }
}

}  // namespace

void Serve(std::istream& input, std::ostream& output) {
  Channel<Request> queue(kMaxWaitingBytes);
  const std::jthread executor([&] {
    Output answers(output);
    Session session{.output = answers};
    while (const std::optional<Request> request = queue.Receive()) Execute(*request, session);
  });
  ReadRequests(input, queue);
  queue.Close();
}

bool RunCommand(std::string command, std::ostream& output) {
  Output answers(output);
  Session session{.output = answers, .can_be_stopped = false};
  return Execute(MakeRequest(std::move(command)), session);
}

}  // namespace quatro
