#include "bench/conversation.h"

#include <algorithm>
#include <iostream>
#include <stdexcept>
#include <utility>
#include <vector>

#include "absl/flags/parse.h"
#include "absl/flags/usage.h"
#include "absl/flags/usage_config.h"
#include "absl/strings/str_format.h"
#include "base/text.h"

namespace quatro {
namespace {

constexpr std::chrono::minutes kLongestSilence{2};

[[noreturn]] void Fail(std::string_view program, std::string_view cause) {
  throw std::runtime_error(absl::StrFormat("%s: %s", program, cause));
}

}  // namespace

Conversation::Conversation(const std::string& program) : program_(program) {
  absl::StatusOr<std::unique_ptr<ChildProcess>> child = ChildProcess::Start({.program = program});
  if (!child.ok()) Fail(program_, std::string(child.status().message()));
  child_ = *std::move(child);
  Send("uci");
  Await("uciok");
}

void Conversation::Prepare(std::string_view command) {
  Send(command);
  Send("isready");
  Await("readyok");
}

std::string Conversation::Await(std::string_view prefix) {
  while (true) {
    const absl::StatusOr<std::string> line = child_->ReadLine(DeadlineIn(kLongestSilence));
    if (!line.ok()) Fail(program_, std::string(line.status().message()));
    if (line->starts_with("info string error")) Fail(program_, *line);
    if (line->find(" nodes ") != std::string::npos) last_info_ = *line;
    if (line->starts_with(prefix)) return *line;
  }
}

int64_t NumberAfter(std::string_view word, std::string_view line) {
  const std::vector<std::string_view> words = SplitWords(line);
  const auto found = std::find(words.begin(), words.end(), word);
  if (words.end() - found >= 2) {
    if (const std::optional<int64_t> number = ParseInteger(found[1])) return *number;
  }
  throw std::runtime_error(absl::StrFormat("no number after '%s' in %s", word, Quoted(line)));
}

int RunTool(int argc, char** argv, const char* usage, void (*tool)()) {
  absl::SetProgramUsageMessage(usage);
  absl::SetFlagsUsageConfig({.contains_help_flags = [](absl::string_view file) {
    return file.find("bench/") != absl::string_view::npos;
  }});
  try {
    if (absl::ParseCommandLine(argc, argv).size() > 1) {
      throw std::invalid_argument("name each program with a flag; see --help");
    }
    tool();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
  }
}

}  // namespace quatro
