#include "gui/native/http_server.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "base/os/file_descriptor.h"
#include "base/text.h"
#include "gui/core/api.h"
#include "gui/core/views/views.h"
#include "gui/native/listener.h"
#include "gui/native/page_files.h"
#include "gui/native/token.h"

namespace quatro::gui {
namespace {

using httplib::Request;
using httplib::Response;

constexpr const char* kLoopback = "127.0.0.1";
constexpr int kUsualPort = 4140;
// Each wait for an update holds one, and the rest answer everything else.
constexpr size_t kThreads = 2 * UpdateFeed::kMostWaiting;

enum HttpStatus : int {
  kOk = 200,
  kBadRequest = 400,
  kForbidden = 403,
  kNotFound = 404,
  kMethodNotAllowed = 405,
  kTooLarge = 413,
};

// Through a provider, because the library would otherwise spend tens of milliseconds compressing.
void Send(Response& response, HttpStatus status, std::string body,
          const std::string& type = "text/plain; charset=utf-8") {
  response.status = status;
  const size_t size = body.size();
  response.set_content_provider(
      size, type, [text = std::move(body)](size_t offset, size_t length, httplib::DataSink& sink) {
        return offset < text.size() &&
               sink.write(text.data() + offset, std::min(length, text.size() - offset));
      });
}

// Another site's page can reach loopback too: by a name of its own that it has pointed here, which
// shows in Host, or directly, which shows in Origin.
std::string WhyForeign(const Request& request, int port) {
  const std::string host = ToLower(request.get_header_value("Host"));
  const std::string suffix = port == 80 ? "" : absl::StrFormat(":%d", port);
  if (host != kLoopback + suffix && host != "localhost" + suffix) {
    return "refused: the Host is " + Quoted(host);
  }
  const std::string origin = request.get_header_value("Origin");
  if (request.has_header("Origin") && origin != "http://" + host) {
    return "refused: the Origin is " + Quoted(origin);
  }
  return "";
}

// The page's scripts, styles, pictures and puzzles are the same for everybody, and a browser asks
// for them without the token.
bool IsPublic(const Request& request) {
  return request.method != "POST" && !request.path.ends_with(".html") && FindPageFile(request.path);
}

std::string PercentEncoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char byte : text) {
    const bool is_plain = absl::ascii_isalnum(byte) || byte == '-' || byte == '_';
    encoded += is_plain ? absl::StrFormat("%c", byte) : absl::StrFormat("%%%02X", byte);
  }
  return encoded;
}

void SendTooLarge(Response& response) {
  Send(response, kTooLarge,
       absl::StrFormat("the text is larger than the limit of %d MiB", kMaxUploadBytes >> 20));
}

// A body that is only somewhat too large is read to its end, since a sender that is cut off may
// not show the answer.
bool IsFarTooLarge(const Request& request) {
  constexpr int64_t kLongestRead = 4 * kMaxUploadBytes;
  return ParseInteger(request.get_header_value("Content-Length")) > kLongestRead;
}

// True if the request is refused, before its body is read.
bool Refuse(const Request& request, Response& response, int port, std::string_view token) {
  if (std::string why = WhyForeign(request, port); !why.empty()) {
    Send(response, kForbidden, std::move(why));
  } else if (!IsPublic(request) && !IsToken(request.get_param_value("token"), token)) {
    Send(response, kForbidden,
         "This address lacks the board's token. Open the one that quatro-gui printed.");
  } else if (request.method != "GET" && request.method != "HEAD" && request.method != "POST") {
    Send(response, kMethodNotAllowed, "only GET and POST are answered");
  } else if (request.is_multipart_form_data()) {
    Send(response, kBadRequest, "send the text itself, not a form");
  } else if (IsFarTooLarge(request)) {
    SendTooLarge(response);
  } else {
    return false;
  }
  return true;
}

void ServeApi(Session& session, const Request& request, std::string body, Response& response) {
  absl::StatusOr<ApiReply> reply = Answer(session, {request.method == "POST",
                                                    request.matches[1],
                                                    {request.params.begin(), request.params.end()},
                                                    std::move(body)});
  if (reply.ok()) return Send(response, kOk, std::move(reply->body), reply->content_type);
  Send(response, absl::IsNotFound(reply.status()) ? kNotFound : kBadRequest,
       std::string(reply.status().message()));
}

// Counts the bytes itself, since the library's limit misses a chunked or compressed body.
void ServePost(Session& session, const Request& request, Response& response,
               const httplib::ContentReader& read) {
  std::string body;
  const bool has_body =
      request.has_header("Content-Length") || request.has_header("Transfer-Encoding");
  const bool whole = !has_body || read([&](const char* data, size_t size) {
    body.append(data, size);
    return body.size() <= kMaxUploadBytes;
  });
  if (whole) return ServeApi(session, request, std::move(body), response);
  if (body.size() > kMaxUploadBytes || response.status == kTooLarge) return SendTooLarge(response);
  Send(response, kBadRequest, "the text did not arrive whole");
}

void ServePage(const Request& request, Response& response) {
  static const std::map<std::string, std::string> kTypes = {{"html", "text/html; charset=utf-8"},
                                                            {"css", "text/css"},
                                                            {"js", "text/javascript"},
                                                            {"pgn", "text/plain; charset=utf-8"},
                                                            {"svg", "image/svg+xml"}};
  const std::string path = request.path == "/" ? "/index.html" : request.path;
  const std::optional<std::string_view> file = FindPageFile(path);
  const auto type = kTypes.find(path.substr(path.rfind('.') + 1));
  if (!file || type == kTypes.end()) return Send(response, kNotFound, "there is no such page");
  Send(response, kOk, std::string(*file), type->second);
}

// `listening` gets the socket once there is one.
std::unique_ptr<Listener> MakeServer(std::shared_ptr<socket_t> listening) {
  auto server = std::make_unique<Listener>();
  server->set_tcp_nodelay(true);
  server->set_payload_max_length(kMaxUploadBytes);
  server->set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "no-referrer"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
  // The library's own options would let a second program share the port.
  server->set_socket_options([listening = std::move(listening)](socket_t socket) {
#ifndef _WIN32
    // To take a port that was just given up. Windows allows that unasked: there this option shares
    // the port, and SO_EXCLUSIVEADDRUSE holds it until its last connection has lapsed.
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes));
#endif
#ifdef TCP_DEFER_ACCEPT
    // A browser connects ahead of need, and a busy one may take longer to ask than a thread waits.
    const int seconds = 60;
    setsockopt(socket, IPPROTO_TCP, TCP_DEFER_ACCEPT, &seconds, sizeof(seconds));
#endif
    *listening = socket;
  });
  return server;
}

}  // namespace

HttpServer::HttpServer() = default;

HttpServer::~HttpServer() { Stop(); }

absl::Status HttpServer::Bind(std::optional<int> port) {
  if (!port) return Bind(kUsualPort).ok() ? absl::OkStatus() : Bind(0);
  const auto listening = std::make_shared<socket_t>();
  // A fresh one for each try: since cpp-httplib 0.17, one that has failed to bind is spoilt.
  server_ = MakeServer(listening);
  port_ = *port == 0 ? server_->bind_to_any_port(kLoopback) : *port;
  if (port_ < 0 || (*port != 0 && !server_->bind_to_port(kLoopback, port_))) {
    return absl::UnavailableError(
        absl::StrFormat("cannot listen on port %d: %s", *port, LastSystemError().message()));
  }
  // The library's queue of five is too short for a page that asks for its files all at once.
  listen(*listening, SOMAXCONN);
  return absl::OkStatus();
}

std::string HttpServer::url() const {
  return absl::StrFormat("http://%s:%d/?token=%s", kLoopback, port_, PercentEncoded(token_));
}

void HttpServer::Start(Session& session, std::string token) {
  using Handling = httplib::Server::HandlerResponse;
  session_ = &session;
  token_ = std::move(token);
  server_->set_pre_routing_handler([this](const Request& request, Response& response) {
    return Refuse(request, response, port_, token_) ? Handling::Handled : Handling::Unhandled;
  });
  server_->Get("/api/(.{0,32})", [this](const Request& request, Response& response) {
    ServeApi(*session_, request, "", response);
  });
  server_->Get(".*", ServePage);
  server_->Post("/api/(.{0,32})|.*", [this](const Request& request, Response& response,
                                            const httplib::ContentReader& read) {
    ServePost(*session_, request, response, read);
  });
  listener_ = std::thread([this] { server_->Serve(kThreads); });
}

void HttpServer::Stop() {
  if (!listener_.joinable()) return;
  server_->Close();
  session_->feed().Close();
  listener_.join();
}

}  // namespace quatro::gui
