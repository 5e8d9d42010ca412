#include "base/os/command_line.h"

#include <filesystem>

#include "gmock/gmock.h"

namespace quatro {
namespace {

TEST(CommandLineTest, SplitsArgumentsAtSpacesOutsideQuotes) {
  EXPECT_THAT(SplitArguments(" a\t'b c' d=\"it's so\" '' ").value(),
              testing::ElementsAre("a", "b c", "d=it's so", ""));
  EXPECT_EQ(SplitArguments("a 'b").status().message(), "a quote is not closed");
}

TEST(CommandLineTest, TakesOnlyANamedProgramFromTheWorkingDirectory) {
  namespace fs = std::filesystem;
  const fs::path before = fs::current_path();
  const fs::path folder = fs::canonical(testing::TempDir()) / "quatro-command-line-test";
  fs::remove_all(folder);
  fs::create_directory(folder);
  fs::create_symlink("/bin/sh", folder / "cat");
  fs::current_path(folder);

  EXPECT_EQ(FindProgram({"cat"}).value(), folder / "cat");
  EXPECT_THAT(FindSiblingProgram("cat").value(), testing::EndsWith("bin/cat"));

  fs::current_path(before);
  fs::remove_all(folder);
}

}  // namespace
}  // namespace quatro
