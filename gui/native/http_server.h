#pragma once

#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "absl/status/statusor.h"
#include "gui/core/session.h"

namespace quatro::gui {

class Listener;

// Serves the page and its API on the loopback address, to those who know the token.
class HttpServer {
 public:
  HttpServer();
  ~HttpServer();

  // Port 0 is any free one. Without a port it takes the usual one or, if that is busy, any.
  absl::Status Bind(std::optional<int> port);

  // Answers on threads of its own until Stop(), which the session must outlive.
  void Start(Session& session, std::string token);
  void Stop();
  // With the token, once it has started.
  std::string url() const;

 private:
  std::unique_ptr<Listener> server_;
  std::string token_;
  int port_ = 0;
  Session* session_ = nullptr;
  std::thread listener_;
};

}  // namespace quatro::gui
