#include "base/os/child_process.h"

#include <csignal>
#include <thread>

#include "gmock/gmock.h"
#include "tests/base/shell.h"

namespace quatro {
namespace {

TEST(ChildProcessTest, ReadsLinesHoweverTheyEndAndThenSaysHowItEnded) {
  const auto child =
      ChildProcess::Start(Shell(R"(printf 'a\r\n\nb'; printf 'x\nwhy\n' >&2; exit 3)")).value();
  for (const char* line : {"a", "", "b"}) EXPECT_EQ(child->ReadLine(InAMinute()).value(), line);
  EXPECT_EQ(child->ReadLine(InAMinute()).status(),
            absl::UnavailableError("exited with status 3: 'why'"));
  child->Send("nobody reads this");
  EXPECT_EQ(child->Wait(InAMinute()), 3);
}

TEST(ChildProcessTest, SendsMoreThanThePipesHoldWithoutWaiting) {
  const auto child = ChildProcess::Start({"cat"}).value();
  const std::string line(10'000, 'x');
  for (int i = 0; i < 100; ++i) child->Send(line);
  child->CloseInput();
  for (int i = 0; i < 100; ++i) ASSERT_EQ(child->ReadLine(InAMinute()).value(), line);
  EXPECT_EQ(child->Wait(InAMinute()), 0);
}

TEST(ChildProcessTest, CutsAnOverlongLine) {
  const auto child = ChildProcess::Start(Shell("head -c 5000000 /dev/zero; echo; echo b")).value();
  EXPECT_EQ(child->ReadLine(InAMinute())->size(), LineBuffer::kMaxLineLength);
  EXPECT_EQ(child->ReadLine(InAMinute()).value(), "b");
}

TEST(ChildProcessTest, KeepsItsDeadlineInSilenceAndInFloods) {
  for (const char* script : {"sleep 100", "cat /dev/zero", "cat /dev/zero >&2; exit"}) {
    const auto child = ChildProcess::Start(Shell(script)).value();
    const Deadline deadline = DeadlineIn(std::chrono::milliseconds(30));
    EXPECT_TRUE(absl::IsDeadlineExceeded(child->ReadLine(deadline).status())) << script;
  }
}

TEST(ChildProcessTest, OutlivesTheThreadThatStartedItButNotItsOwner) {
  std::unique_ptr<ChildProcess> child;
  std::thread([&] { child = ChildProcess::Start({"cat"}).value(); }).join();
  child->Send("here");
  EXPECT_EQ(child->ReadLine(InAMinute()).value(), "here");
  const int pid = child->pid();
  child.reset();
  EXPECT_NE(kill(pid, 0), 0);
}

TEST(ChildProcessTest, RunsInItsDirectory) {
  const auto child = ChildProcess::Start({.program = "pwd", .dir = "/"}).value();
  EXPECT_EQ(child->ReadLine(InAMinute()).value(), "/");
}

}  // namespace
}  // namespace quatro
