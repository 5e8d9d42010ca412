// The subcommands of quatro-tune, and the flags that several of them have.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "base/flags.h"
#include "tuning/command_line.h"

namespace quatro {

class Subcommand {
 public:
  // `usage` is a line of the help, whose first word is the name.
  Subcommand(std::string_view usage, bool takes_files) : usage_(usage), takes_files_(takes_files) {}
  virtual ~Subcommand() = default;

  std::string_view name() const { return usage_.substr(0, usage_.find(' ')); }
  std::string_view usage() const { return usage_; }
  bool takes_files() const { return takes_files_; }

  // They write into this object.
  virtual std::vector<Flag> Flags() = 0;
  // Checks what the flags said together.
  virtual absl::StatusOr<TuneCommand> Finish(const std::vector<std::string>& files) = 0;

 private:
  std::string_view usage_;
  bool takes_files_;
};

using Subcommands = std::vector<std::unique_ptr<Subcommand>>;

void AddSelfPlayCommands(Subcommands& commands);
void AddTrainingCommands(Subcommands& commands);

inline constexpr int kMostTuningThreads = 1024;

Flag NameFlag(std::string form, std::string help, std::string& value);
Flag ThreadsFlag(int& threads);
absl::Status Require(const std::string& value, std::string_view flag);

}  // namespace quatro
