#include "gui/native/listener.h"

#include <cerrno>
#include <thread>
#include <vector>

#include "gtest/gtest.h"

namespace quatro::gui {
namespace {

// Its first tries to accept a connection fail.
class UnluckyListener : public Listener {
 protected:
  socket_t Accept(socket_t listening) override {
    if (errors_.empty()) return Listener::Accept(listening);
    errno = errors_.back();
    errors_.pop_back();
    return INVALID_SOCKET;
  }

 private:
  std::vector<int> errors_ = {ECONNABORTED, ENFILE, ENOBUFS, EPROTO};
};

TEST(Listener, OutlivesConnectionsThatFail) {
  UnluckyListener listener;
  listener.Get("/", [](const httplib::Request&, httplib::Response& response) {
    response.set_content("still here", "text/plain");
  });
  httplib::Client client("127.0.0.1", listener.bind_to_any_port("127.0.0.1"));
  client.set_read_timeout(60);
  std::thread serving([&] { listener.Serve(1); });
  const httplib::Result result = client.Get("/");
  listener.Close();
  serving.join();
  ASSERT_TRUE(result);
  EXPECT_EQ(result->body, "still here");
}

}  // namespace
}  // namespace quatro::gui
