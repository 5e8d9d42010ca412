#include "base/os/append_file.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/decode.h"
#include "base/os/output_file.h"
#include "gmock/gmock.h"

namespace {

// Sees each fsync(), and whether it is of a folder. Gives the errno for it to fail with, or 0.
std::function<int(bool is_folder)> on_sync;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the linker's name for it.
extern "C" int __wrap_fsync(int file) {
  struct stat status = {};
  fstat(file, &status);
  errno = on_sync ? on_sync(S_ISDIR(status.st_mode)) : 0;
  return errno == 0 ? 0 : -1;
}

namespace quatro {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class AppendFileTest : public testing::Test {
 protected:
  AppendFileTest() { fs::create_directory(folder); }
  ~AppendFileTest() override {
    on_sync = nullptr;
    fs::remove_all(folder);
  }

  std::string Text() const { return ReadTextFile(path).value_or("nothing"); }

  void WatchSyncs() {
    on_sync = [this](bool is_folder) {
      syncs.push_back((is_folder ? "folder, with " : "file, with ") + Text());
      return 0;
    };
  }

  static std::string WithRoomFor(rlim_t bytes, const std::function<absl::Status()>& write) {
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small = {bytes, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    const absl::Status status = write();
    setrlimit(RLIMIT_FSIZE, &usual);
    return status.ToString();
  }

  const fs::path folder = testing::TempDir() + "quatro-files-" + std::to_string(getpid());
  const std::string path = folder / "file";
  std::vector<std::string> syncs;
};

TEST_F(AppendFileTest, SyncsEachEntryAndANewFilesFolder) {
  WatchSyncs();
  AppendFile file = AppendFile::Open(path).value();
  EXPECT_TRUE(file.Append("a").ok() && file.Append("b").ok() && file.Write("c").ok());
  EXPECT_THAT(syncs, ElementsAre("file, with a", "folder, with a", "file, with ab"));
}

TEST_F(AppendFileTest, LeavesNoFragment) {
  AppendFile file = AppendFile::Open(path).value();
  ASSERT_TRUE(file.Append("one").ok());
  EXPECT_THAT(WithRoomFor(5, [&] { return file.Append("two"); }),
              HasSubstr("file: File too large"));
  EXPECT_THAT(WithRoomFor(5, [&] { return file.Write("two"); }), HasSubstr("file: File too large"));
  on_sync = [](bool /*is_folder*/) { return EIO; };
  EXPECT_THAT(file.Append("two").ToString(), HasSubstr("Input/output error"));
  EXPECT_EQ(Text(), "one");
}

TEST_F(AppendFileTest, ReplacingSyncsTheDraftBeforeTheRenameAndTheFolderAfter) {
  ASSERT_TRUE(ReplaceFile(path, "old").ok());
  WatchSyncs();
  ASSERT_TRUE(ReplaceFile(path, "new").ok());
  EXPECT_THAT(syncs, ElementsAre("file, with old", "folder, with new"));
}

TEST_F(AppendFileTest, AFailedReplaceLeavesTheOldFileAndNoDraft) {
  ASSERT_TRUE(ReplaceFile(path, "old").ok());
  EXPECT_THAT(WithRoomFor(4, [&] { return ReplaceFile(path, "too long"); }),
              HasSubstr("File too large"));
  on_sync = [](bool /*is_folder*/) { return EIO; };
  EXPECT_THAT(ReplaceFile(path, "new").ToString(), HasSubstr("Input/output error"));
  EXPECT_EQ(Text(), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(AppendFileTest, ReplacingKeepsALinkAndThePermissions) {
  const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
  fs::create_symlink("file", folder / "link");
  ASSERT_TRUE(ReplaceFile(folder / "link", "old").ok());
  fs::permissions(path, mine);
  ASSERT_TRUE(ReplaceFile(folder / "link", "new").ok());
  EXPECT_EQ(Text(), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::status(path).permissions(), mine);
}

}  // namespace
}  // namespace quatro
