#pragma once

#include <httplib.h>

#include <cstddef>

#undef ReplaceFile  // cpp-httplib brings in the macro of Windows, and ours has that name too.

namespace quatro::gui {

// cpp-httplib's server, with a loop of our own in front of it. The library's own loop ends at the
// first connection that fails, and it refuses a request with more than 8 KiB of cookies, which a
// browser sends to every port of 127.0.0.1, whoever set them.
class Listener : public httplib::Server {
 public:
  // A request's line and headers. A browser keeps up to 720 KiB of cookies for a host.
  static constexpr size_t kMaxHeadBytes = 1 << 20;

  // After binding. Answers one request on each connection, until Close().
  void Serve(size_t threads);
  void Close();

 protected:
  virtual socket_t Accept(socket_t listening);
};

}  // namespace quatro::gui
