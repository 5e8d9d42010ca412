// The board in WebAssembly. site/board-worker.js is its host.

#include <cstdlib>
#include <map>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "gui/core/api.h"
#include "gui/web/browser_store.h"
#include "web/runtime/host.h"

namespace quatro::gui {
namespace {

// The first start of an engine has to fetch it, perhaps over a slow line.
constexpr std::chrono::seconds kPatience(30);

// From a key, its value, the next key, and so on.
std::map<std::string, std::string> PairUp(std::span<const std::string> texts) {
  std::map<std::string, std::string> pairs;
  for (; texts.size() >= 2; texts = texts.subspan(2)) pairs.emplace(texts[0], texts[1]);
  return pairs;
}

std::vector<NamedEngine> HostEngines() {
  std::vector<NamedEngine> engines;
  for (const std::string& name : web::AskHostForList("engineNames")) {
    EngineConfig config = {.command = {.program = name}, .patience = kPatience};
    for (const auto& [option, value] : PairUp(web::AskHostForList("engineOptions", {name}))) {
      config.options.push_back({option, value});
    }
    engines.push_back({name, config});
  }
  return engines;
}

// `head` is the request's number, its method, its route and its query.
void AnswerHost(Session& session, const std::vector<std::string>& head) {
  const std::string& number = head[0];
  absl::StatusOr<std::string> body = web::AskHost("requestBody", {number});
  const absl::StatusOr<ApiReply> reply =
      body.ok() ? Answer(session, {head[1] == "POST", head[2], PairUp(std::span(head).subspan(3)),
                                   *std::move(body)})
                : body.status();
  if (reply.ok()) return web::TellHost("answer", {number, reply->body});
  web::TellHost("refuse", {number, std::string(reply.status().message())});
}

// Each request has a thread, since one for updates waits for them.
[[noreturn]] void ServeHost() {
  setenv("TZ", web::AskHost("timeZone").value().c_str(), /*replace=*/1);
  Session session(OpenBrowserStore(), HostEngines(), Session::Processes::kShared);
  while (true) {
    std::thread(AnswerHost, std::ref(session), web::AskHostForList("nextRequest")).detach();
  }
}

}  // namespace
}  // namespace quatro::gui

int main() { std::thread(quatro::gui::ServeHost).detach(); }
