#include "gui/native/listener.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <string>
#include <thread>

#include "base/text.h"

namespace quatro::gui {
namespace {

constexpr int kPatienceSeconds = 5;

#ifdef _WIN32
constexpr DWORD kSocketTimeout = 1000 * kPatienceSeconds;
void EndSocket(socket_t socket) {
  shutdown(socket, SD_BOTH);
  closesocket(socket);
}
#else
constexpr timeval kSocketTimeout = {.tv_sec = kPatienceSeconds};
void EndSocket(socket_t socket) {
  shutdown(socket, SHUT_RDWR);
  close(socket);
}
#endif

// A request, less its cookies, and the way back.
class Connection final : public httplib::Stream {
 public:
  explicit Connection(socket_t socket) : socket_(socket) {
    for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
      setsockopt(socket, SOL_SOCKET, option, reinterpret_cast<const char*>(&kSocketTimeout),
                 sizeof(kSocketTimeout));
    }
  }
  ~Connection() override { EndSocket(socket_); }

  // False if there is no request to answer.
  bool ReadHead() {
    constexpr std::string_view kEnd = "\r\n\r\n";
    std::string text;
    size_t end = std::string::npos;
    for (std::array<char, 1 << 14> block{}; end == std::string::npos;) {
      if (text.size() > Listener::kMaxHeadBytes) {
        write("HTTP/1.1 431 Request Header Fields Too Large\r\nContent-Length: 0\r\n\r\n");
        return false;
      }
      const ssize_t count = read(block.data(), block.size());
      if (count <= 0) return false;
      const size_t searched = text.size() - std::min(text.size(), kEnd.size());
      end = text.append(block.data(), count).find(kEnd, searched);
    }
    for (const std::string_view line : Split(std::string_view(text).substr(0, end + 1), '\n')) {
      if (!EqualsIgnoreCase(line.substr(0, line.find(':')), "cookie")) (held_ += line) += '\n';
    }
    held_.append(text, end + 2);
    return true;
  }

  ssize_t read(char* data, size_t size) override {
    if (taken_ == held_.size()) return recv(socket_, data, static_cast<int>(size), 0);
    const size_t count = held_.copy(data, size, taken_);
    taken_ += count;
    return static_cast<ssize_t>(count);
  }
  using Stream::write;
  ssize_t write(const char* data, size_t size) override {
    return send(socket_, data, static_cast<int>(size), 0);
  }
  socket_t socket() const override { return socket_; }
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  bool is_readable() const override { return true; }

  // NOLINTBEGIN: each version of the library asks for some of these. Reads and writes wait anyway.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Winconsistent-missing-override"
  bool is_writable() const { return true; }
  bool wait_readable() const { return true; }
  bool wait_writable() const { return true; }
  time_t duration() const { return 0; }
#pragma GCC diagnostic pop
  // NOLINTEND

 private:
  socket_t socket_;
  std::string held_;
  size_t taken_ = 0;
};

}  // namespace

void Listener::Serve(size_t threads) {
  constexpr std::chrono::milliseconds kRetryDelay(10);
  // Later versions of the library also take the two ends' addresses, which nothing here reads.
  const auto answer = [this](auto& connection) {
    bool closed = false;
    if constexpr (requires { process_request(connection, true, closed, nullptr); }) {
      process_request(connection, /*close_connection=*/true, closed, nullptr);
    } else {
      process_request(connection, "", 0, "", 0, /*close_connection=*/true, closed, nullptr);
    }
  };
  httplib::ThreadPool pool(threads);
  for (socket_t listening = svr_sock_; listening != INVALID_SOCKET; listening = svr_sock_) {
    const socket_t socket = Accept(listening);
    if (socket == INVALID_SOCKET) {
      std::this_thread::sleep_for(kRetryDelay);
      continue;
    }
    pool.enqueue([&answer, socket] {
      Connection connection(socket);
      if (connection.ReadHead()) answer(connection);
    });
  }
  pool.shutdown();
}

void Listener::Close() { EndSocket(svr_sock_.exchange(INVALID_SOCKET)); }

socket_t Listener::Accept(socket_t listening) { return accept(listening, nullptr, nullptr); }

}  // namespace quatro::gui
