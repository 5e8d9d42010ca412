#include "web/runtime/host.h"

#include <future>
#include <utility>

#include "absl/strings/str_split.h"

namespace quatro::web {
namespace {

struct HostText {
  const char* data;
  size_t size;
};

struct HostCall {
  std::string answer;
  std::promise<bool> succeeded;
};

}  // namespace

extern "C" {

// In imports.js. The first text names the function. `call` may be null.
void CallHost(const HostText* texts, size_t count, void* call);

// Gives the place for the answer, which the host fills before it calls EndHostCall().
char* ReserveHostAnswer(void* call, size_t size) {
  std::string& answer = static_cast<HostCall*>(call)->answer;
  answer.resize(size);
  return answer.data();
}

void EndHostCall(void* call, bool succeeded) {
  // Moved out first, since the caller may be gone before set_value() has returned.
  std::promise<bool> promise = std::move(static_cast<HostCall*>(call)->succeeded);
  promise.set_value(succeeded);
}
}

namespace {

void Call(std::string_view function, HostArguments arguments, HostCall* call) {
  std::vector<HostText> texts = {{function.data(), function.size()}};
  for (const std::string_view text : arguments) texts.push_back({text.data(), text.size()});
  CallHost(texts.data(), texts.size(), call);
}

}  // namespace

absl::StatusOr<std::string> AskHost(std::string_view function, HostArguments arguments) {
  HostCall call;
  std::future<bool> succeeded = call.succeeded.get_future();
  Call(function, arguments, &call);
  if (!succeeded.get()) return absl::UnavailableError(call.answer);
  return std::move(call.answer);
}

std::vector<std::string> AskHostForList(std::string_view function, HostArguments arguments) {
  std::vector<std::string> list = absl::StrSplit(AskHost(function, arguments).value(), '\0');
  list.pop_back();  // A zero ends each.
  return list;
}

void TellHost(std::string_view function, HostArguments arguments) {
  Call(function, arguments, nullptr);
}

}  // namespace quatro::web
