#pragma once

#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "absl/status/statusor.h"
#include "gui/core/session.h"

namespace httplib {
class Server;
}

namespace quatro::gui {

// Serves the page and its API on the loopback address, and to that page alone.
class HttpServer {
 public:
  HttpServer();
  ~HttpServer();

  // Port 0 is any free one. Without a port it takes the usual one or, if that is busy, any.
  absl::Status Bind(std::optional<int> port);
  std::string url() const;

  // Answers on threads of its own until Stop(), which the session must outlive.
  void Start(Session& session);
  void Stop();

 private:
  std::unique_ptr<httplib::Server> server_;
  int port_ = 0;
  Session* session_ = nullptr;
  std::thread listener_;
};

}  // namespace quatro::gui
