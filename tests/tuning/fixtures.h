#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "base/progress.h"
#include "base/status_macros.h"
#include "tuning/games/game_file.h"

namespace quatro {

using ::testing::HasSubstr;

inline std::string ErrorOf(const absl::Status& status) { return std::string(status.message()); }

inline std::string BytesOf(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

inline absl::StatusOr<std::vector<StoredGame>> GamesIn(const std::string& path) {
  ASSIGN_OR_RETURN(GameFileReader reader, GameFileReader::Open(path));
  std::vector<StoredGame> games;
  while (true) {
    ASSIGN_OR_RETURN(const auto game, reader.Next());
    if (!game) return games;
    games.push_back(*game);
  }
}

// Gives a test a folder and a console of its own.
class TuningTest : public testing::Test {
 protected:
  TuningTest() { std::filesystem::create_directories(folder_); }
  ~TuningTest() override { std::filesystem::remove_all(folder_); }

  std::string PathOf(const std::string& name) const { return folder_ / name; }
  std::string Save(const std::string& name, const std::string& bytes) const {
    std::ofstream(PathOf(name), std::ios::binary) << bytes;
    return PathOf(name);
  }

  Console console() { return {out_, log_}; }
  std::string out() const { return out_.str(); }
  std::string log() const { return log_.str(); }

 private:
  std::filesystem::path folder_ = testing::TempDir() + "quatro-tune-" + std::to_string(getpid());
  std::ostringstream out_;
  std::ostringstream log_;
};

}  // namespace quatro
