#include <filesystem>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "base/decode.h"
#include "base/os/append_file.h"
#include "base/os/child_process.h"
#include "base/os/output_file.h"
#include "base/os/windows/api.h"
#include "gtest/gtest.h"
#include "tests/base/shell.h"

namespace quatro {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<ChildProcess> Puppet(const std::vector<std::string>& args,
                                     const std::string& dir = "") {
  return ChildProcess::Start({FindSiblingProgram("puppet").value(), args, dir}).value();
}

TEST(WindowsChild, GetsItsArgumentsAsTheyWere) {
  const std::vector<std::string> words = {"a b",   "",     R"(say "so")", R"(C:\a b\)",
                                          R"(\")", "a\\b", "Шахматы 象棋"};
  std::vector<std::string> args = {"echo"};
  args.insert(args.end(), words.begin(), words.end());
  const auto child = Puppet(args);
  for (const std::string& word : words) EXPECT_EQ(child->ReadLine(InAMinute()).value(), word);
}

TEST(WindowsChild, SaysHowItEnded) {
  const auto child = Puppet({"fail"});
  for (const char* line : {"a", "", "b"}) EXPECT_EQ(child->ReadLine(InAMinute()).value(), line);
  EXPECT_EQ(child->ReadLine(InAMinute()).status().message(), "exited with status 3: 'why'");
  child->Send("nobody reads this");
  EXPECT_EQ(child->Wait(InAMinute()), 3);
  EXPECT_EQ(Puppet({"crash"})->ReadLine(InAMinute()).status().message(),
            "was ended with code 0xC0000005");
}

TEST(WindowsChild, IsSentMoreThanThePipesHoldByAThreadThatEnds) {
  std::unique_ptr<ChildProcess> child;
  const std::string line(10'000, 'x');
  std::thread([&] {
    child = Puppet({"cat"});
    for (int i = 0; i < 100; ++i) child->Send(line);
  }).join();
  child->CloseInput();
  for (int i = 0; i < 100; ++i) ASSERT_EQ(child->ReadLine(InAMinute()).value(), line);
  EXPECT_EQ(child->Wait(InAMinute()), 0);
}

TEST(WindowsChild, KeepsItsDeadlineInSilenceAndInFloods) {
  for (const char* task : {"cat", "flood"}) {
    const auto child = Puppet({task});
    const Deadline deadline = DeadlineIn(std::chrono::milliseconds(300));
    EXPECT_TRUE(absl::IsDeadlineExceeded(child->ReadLine(deadline).status())) << task;
  }
}

TEST(WindowsChild, TakesItsOwnChildrenWithIt) {
  auto child = Puppet({"breed"});
  const int pid = std::stoi(child->ReadLine(InAMinute()).value());
  const FileDescriptor grandchild = Own(OpenProcess(SYNCHRONIZE, FALSE, pid));
  ASSERT_NE(pid, child->pid());
  ASSERT_EQ(WaitForSingleObject(HandleOf(grandchild), 0), WAIT_TIMEOUT);
  child.reset();
  EXPECT_EQ(WaitForSingleObject(HandleOf(grandchild), 60'000), WAIT_OBJECT_0);
}

class WindowsFiles : public testing::Test {
 protected:
  WindowsFiles() { fs::create_directory(folder); }
  ~WindowsFiles() override { fs::remove_all(folder); }

  std::string Text() const { return ReadTextFile(path).value_or("nothing"); }

  const fs::path folder = fs::temp_directory_path() / "Шахматы 象棋 𝄞";
  const std::string path = (folder / "Zoë.txt").string();
};

TEST_F(WindowsFiles, AChildRunsInItsFolder) {
  EXPECT_EQ(Puppet({"where"}, folder.string())->ReadLine(InAMinute()).value(), "Шахматы 象棋 𝄞");
}

TEST_F(WindowsFiles, EveryWriteGoesToTheEnd) {
  AppendFile one = AppendFile::Open(path).value();
  AppendFile other = AppendFile::OpenToWrite(path).value();
  EXPECT_TRUE(one.Append("a\n").ok() && other.Append("bc").ok());
  EXPECT_EQ(one.Read(1, 2).value(), "\nb");
  EXPECT_TRUE(one.Truncate(3).ok() && one.Write("d").ok());
  EXPECT_EQ(one.Read().value(), "a\nbd");
}

TEST_F(WindowsFiles, ALockKeepsOutOtherRunsButNoReader) {
  {
    AppendFile file = LockFile(path).value();
    EXPECT_TRUE(file.Lock().ok() && file.Append("a").ok());
    EXPECT_EQ(Puppet({"lock", path})->Wait(InAMinute()), 1);
    EXPECT_EQ(Text(), "a");
  }
  EXPECT_EQ(Puppet({"lock", path})->Wait(InAMinute()), 0);
}

TEST_F(WindowsFiles, AFileThatIsHeldOpenStaysWholeUntilItCanBeReplaced) {
  ASSERT_TRUE(ReplaceFile(path, "old").ok());
  std::ifstream reader(path);
  EXPECT_FALSE(ReplaceFile(path, "new").ok());
  EXPECT_EQ(Text(), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
  reader.close();
  EXPECT_TRUE(ReplaceFile(path, "new").ok());
  EXPECT_EQ(Text(), "new");
}

}  // namespace
}  // namespace quatro
