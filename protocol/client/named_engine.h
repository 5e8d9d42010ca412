// The engines that `quatro-analyse` and `quatro-gui` are told to use.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "protocol/client/engine_client.h"

namespace quatro {

struct NamedEngine {
  std::string name;
  EngineConfig config;
  bool in_background = false;  // Runs at the lowest priority.
};

// Reads the value of `--engine`: a program and its arguments, after any of `name=NAME`,
// `dialect=titan` and `option.NAME=VALUE`. A word with spaces goes in quotes.
absl::StatusOr<NamedEngine> ParseEngineCommand(std::string_view text);

// The `quatro` that lies beside this program, or else the one on the PATH.
absl::StatusOr<NamedEngine> FindOwnEngine();

}  // namespace quatro
