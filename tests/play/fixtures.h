// What the tests of matches share.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "base/os/child_process.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace quatro {

using Args = std::vector<std::string>;

inline constexpr const char* kScriptedEngine = QUATRO_BIN_DIR "/scripted_engine";

inline Args operator+(Args left, const Args& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

inline Deadline Soon() { return DeadlineIn(std::chrono::seconds(60)); }

struct ProgramRun {
  int status = -1;
  std::string output;  // Both stdout and stderr.
};

// Runs `quatro-match` in a directory of the test's own, where the scripted engine is `./engine`.
class MatchFixture : public testing::Test {
 protected:
  MatchFixture() {
    dir_ = testing::TempDir() + "quatro-match-XXXXXX";
    EXPECT_NE(mkdtemp(dir_.data()), nullptr);
    std::filesystem::create_symlink(kScriptedEngine, Path("engine"));
  }
  ~MatchFixture() override { std::filesystem::remove_all(dir_); }

  std::string Path(const std::string& name) const { return dir_ + "/" + name; }

  std::string Read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(Path(name)).rdbuf();
    return text.str();
  }

  void Write(const std::string& name, const std::string& text) const {
    std::ofstream(Path(name)) << text;
  }

  // `prelude` is a shell command to run first.
  std::unique_ptr<ChildProcess> StartProgram(const std::string& program, const Args& args,
                                             const std::string& prelude = ":") const {
    const Args shell = {"-c", prelude + R"(; exec "$0" "$@" 2>&1)", program};
    return ChildProcess::Start({"/bin/sh", shell + args, dir_}).value();
  }

  std::unique_ptr<ChildProcess> Start(const Args& args, const std::string& prelude = ":") const {
    return StartProgram(QUATRO_BIN_DIR "/quatro-match", args, prelude);
  }

  // `next` gives the deadline for each line.
  static ProgramRun Finish(ChildProcess& process, Deadline (*next)() = Soon) {
    ProgramRun run;
    for (auto line = process.ReadLine(next()); line.ok(); line = process.ReadLine(next())) {
      run.output += *line + "\n";
    }
    run.status = process.Wait(Soon()).value_or(-1);
    return run;
  }

  ProgramRun Match(const Args& args, const std::string& prelude = ":") const {
    return Finish(*Start(args, prelude));
  }

  void WriteProgram(const std::string& name, const std::string& script) const {
    Write(name, "#!/bin/sh\n" + script);
    std::filesystem::permissions(Path(name), std::filesystem::perms::owner_all);
  }

  // A against B, where B has these arguments.
  static Args Pair(const std::string& behaviour = "") {
    return {"-engine", "cmd=./engine",      "name=A", "-engine", "cmd=./engine",
            "name=B",  "args=" + behaviour, "-each",  "nodes=1"};
  }

 private:
  std::string dir_;
};

MATCHER_P2(ExitsWith, status, text, "") {
  *result_listener << "status " << arg.status << ", output:\n" << arg.output;
  return arg.status == status && arg.output.find(text) != std::string::npos;
}

}  // namespace quatro
