#include "base/os/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "base/decode.h"
#include "gmock/gmock.h"

namespace quatro {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using namespace std::string_literals;

class OutputFileTest : public testing::Test {
 protected:
  OutputFileTest() { fs::create_directory(folder); }
  ~OutputFileTest() override { fs::remove_all(folder); }

  static void Save(const std::string& name, const std::string& bytes) {
    std::ofstream(name, std::ios::binary) << bytes;
  }
  static std::string TextOf(const std::string& name) { return ReadTextFile(name).value(); }
  static std::string Check(const std::string& name, const std::vector<std::string>& others = {}) {
    const OutputKind kind = OutputKind::StartingWith("a table", "table\n");
    return std::string(CheckOutput(name, kind, others).message());
  }

  const fs::path folder = testing::TempDir() + "quatro-outputs-" + std::to_string(getpid());
  const std::string path = folder / "file";
  const std::string link = folder / "link";
};

TEST_F(OutputFileTest, AcceptsNothingAnEmptyFileAndItsOwnKindHoweverSaved) {
  EXPECT_EQ(Check(""), "");
  EXPECT_EQ(Check(path), "");
  EXPECT_TRUE(fs::is_empty(folder));
  for (const std::string& bytes :
       {""s, "table\n1"s, "\xEF\xBB\xBFtable\n"s, "\xFF\xFEt\0a\0b\0l\0e\0\n\0"s}) {
    Save(path, bytes);
    EXPECT_EQ(Check(path), "") << bytes;
  }
}

TEST_F(OutputFileTest, RefusesAnotherKindEvenBehindALinkOrInTheDraftsPlace) {
  fs::create_symlink("file", link);
  for (const std::string& bytes : {"notes"s, "quatro-games 1\n\0\0\1"s, "\x1F\x8B..."s}) {
    Save(path, bytes);
    EXPECT_THAT(Check(path), HasSubstr("file exists and is not a table"));
    EXPECT_THAT(Check(link), HasSubstr("link exists and is not a table"));
    EXPECT_EQ(fs::file_size(path), bytes.size());
  }
  fs::rename(path, path + ".part");
  EXPECT_THAT(Check(link), HasSubstr("file.part exists and is not a table"));
}

TEST_F(OutputFileTest, RefusesAnInputOrAnotherOutputByAnyName) {
  fs::create_symlink("file", link);
  for (const std::string& other : {path, link, (folder / "." / "file").string(), path + ".part"}) {
    EXPECT_THAT(Check(path, {"", other}), HasSubstr("is named twice")) << other;
  }
  Save(path, "table\n");
  fs::create_hard_link(path, folder / "twin");
  EXPECT_THAT(Check(path, {folder / "twin"}), HasSubstr("is named twice"));
  EXPECT_EQ(Check(path, {"", folder / "other"}), "");
}

TEST_F(OutputFileTest, RefusesAPlaceThatCannotBeWritten) {
  EXPECT_THAT(Check(folder), HasSubstr("it is a folder"));
  EXPECT_THAT(Check(folder / "absent" / "file"), HasSubstr("absent/file: No such file"));
}

TEST_F(OutputFileTest, NeitherReadsNorReplacesAPipe) {
  ASSERT_EQ(mkfifo(path.c_str(), S_IRWXU), 0);
  EXPECT_EQ(Check(path), "");
  EXPECT_EQ(Check("/dev/null", {"/dev/null"}), "");
  const FileDescriptor reader(open(path.c_str(), O_RDONLY | O_NONBLOCK));
  ASSERT_TRUE(ReplaceFile(path, "new").ok());
  std::array<char, 8> bytes{};
  EXPECT_EQ(read(reader.get(), bytes.data(), bytes.size()), 3);
  EXPECT_TRUE(fs::is_fifo(path));
}

TEST_F(OutputFileTest, AddsToAFileThatTheShellHasOpened) {
  Save(path, "log\n");
  const FileDescriptor file(open(path.c_str(), O_WRONLY | O_APPEND));
  const std::string name = "/dev/fd/" + std::to_string(file.get());
  EXPECT_EQ(Check(name), "");
  ASSERT_TRUE(ReplaceFile(name, "table\n").ok());
  EXPECT_EQ(TextOf(path), "log\ntable\n");

  testing::internal::CaptureStdout();
  std::cout << "before ";
  EXPECT_TRUE(ReplaceFile("/dev/stdout", "table").ok());
  std::cout << " after" << std::flush;
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "before table after");
}

TEST_F(OutputFileTest, TheOldFileStaysUntilTheDraftIsCommitted) {
  Save(path, "table\nold");
  ASSERT_TRUE(Draft::Start(path)->Append("table\nbroken off").ok());
  EXPECT_EQ(TextOf(path + ".part"), "table\nbroken off");
  EXPECT_EQ(Check(path), "");

  Draft draft = Draft::Start(path).value();
  ASSERT_TRUE(draft.Append("table\n").ok() && draft.Append("new").ok());
  EXPECT_EQ(TextOf(path), "table\nold");
  ASSERT_TRUE(draft.Commit().ok());
  EXPECT_EQ(TextOf(path), "table\nnew");
  EXPECT_FALSE(fs::exists(path + ".part"));
}

}  // namespace
}  // namespace quatro
