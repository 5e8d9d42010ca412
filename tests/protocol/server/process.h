// The real program, at the far end of two pipes.
#pragma once

#include <chrono>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/os/child_process.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace quatro {

using Lines = std::vector<std::string>;

// The variable may name a script that runs the engine of another platform.
inline const char* const kEnginePath = [] {
  const char* other = std::getenv("QUATRO_TESTED_ENGINE");
  return other != nullptr ? other : QUATRO_BIN_DIR "/quatro";
}();
inline constexpr const char* kNoMove = "bestmove (none)";

// White mates Green with c5n5.
inline constexpr const char* kMateInOne =
    "rK,6,bK,6/14/14/14/14/9,rB,4/6,x,x,4,wR,1/6,x,x,6/14/2,wR,11/14/9,gPw,4/14/wK,12,gK w - 0 1";

class Process {
 public:
  explicit Process(const CommandLine& command = {.program = kEnginePath})
      : child_(ChildProcess::Start(command).value()) {}

  void Send(std::string_view lines) { child_->Send(lines); }

  // Up to and with the first line that starts with `prefix`. Throws if none comes.
  Lines ReadThrough(std::string_view prefix) {
    Lines lines;
    while (lines.empty() || !lines.back().starts_with(prefix)) {
      lines.push_back(child_->ReadLine(Patience()).value());
    }
    return lines;
  }

  // All that is printed, until the program exits by itself with `status`.
  Lines ReadToExit(int status = 0) {
    Lines lines;
    const Deadline deadline = Patience();
    for (auto line = child_->ReadLine(deadline); line.ok(); line = child_->ReadLine(deadline)) {
      lines.push_back(*line);
    }
    EXPECT_EQ(child_->Wait(deadline), status);
    return lines;
  }

  Lines CloseAndRead() {
    child_->CloseInput();
    return ReadToExit();
  }

  // True if no line that starts with `prefix` comes in a while. A busy machine cannot fail it.
  bool HoldsBack(std::string_view prefix) {
    const Deadline deadline = DeadlineIn(std::chrono::milliseconds(100));
    for (auto line = child_->ReadLine(deadline); line.ok(); line = child_->ReadLine(deadline)) {
      if (line->starts_with(prefix)) return false;
    }
    return true;
  }

 private:
  static Deadline Patience() { return DeadlineIn(std::chrono::seconds(120)); }

  std::unique_ptr<ChildProcess> child_;
};

// The answers to a script that is piped in whole.
inline Lines Script(std::string_view lines) {
  Process engine;
  engine.Send(lines);
  return engine.CloseAndRead();
}

inline Lines Starting(std::string_view prefix, Lines lines) {
  std::erase_if(lines, [&](const std::string& line) { return !line.starts_with(prefix); });
  return lines;
}

inline Lines WithoutSearchInfo(Lines lines) {
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("info depth"); });
  return lines;
}

inline auto IsError(const std::string& naming) {
  return ::testing::AllOf(::testing::StartsWith("info string error: "),
                          ::testing::HasSubstr(naming));
}

inline auto IsBestMove() { return ::testing::ContainsRegex("^bestmove [a-n][0-9]+[a-n][0-9]+"); }

}  // namespace quatro
